// An editor for any key of the scene, chosen by its type in the schema.

import { Spline, Trash2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { type Field, type Key, UNBOUNDED, type Value } from "../../engine/types";
import { Button } from "../../ui/controls";
import { CurveEditor } from "./curve";
import { NumberInput } from "./inputs";
import { namesIn, type Place, titleOf } from "./place";

const UNITS: Record<string, string | undefined> = {
  degrees: "°",
  seconds: "s",
  hertz: "Hz",
  "per second": "1/s",
  "per second²": "1/s²",
};

function stepOf({ kind, unit, range, name }: Field): number {
  if (kind === "integer" || unit.startsWith("degrees") || unit === "hertz") return 1;
  if (range[1] <= 10 || unit.startsWith("screen") || unit === "" || name === "radius" || name === "arrival")
    return 0.01;
  return unit === "seconds" ? 0.05 : 0.1;
}

export function Row({
  label,
  field,
  children,
}: {
  label: string;
  field?: Field;
  children: ComponentChildren;
}): JSX.Element {
  const about = field && `${field.about.replaceAll("`", "")}${field.unit && ` (${field.unit})`}`;
  return (
    <div class="row" title={about}>
      <span>
        {label} <small>{UNITS[field?.unit ?? ""]}</small>
      </span>
      <div class="inputs">{children}</div>
    </div>
  );
}

/** Emptying one number of a list gives the whole list its default, or opens that end of a span. */
function clear(place: Place): void {
  const { parent, step, field } = place;
  if (typeof step !== "number" || !parent) place.set(undefined);
  else if (field.mayBeUnbounded) place.set(step === 0 ? -UNBOUNDED : UNBOUNDED);
  else if (parent.field.kind === "axes")
    parent.set(
      Object.fromEntries(
        parent.keys.map(({ field, value }, axis) => [field.name, axis === step ? undefined : value]),
      ),
    );
  else parent.set(undefined);
}

export function NumberAt({ place, label }: { place: Place; label: string }): JSX.Element {
  const { value, fallback, field } = place;
  const number = (any: Value | undefined): number | undefined => (typeof any === "number" ? any : undefined);
  return (
    <NumberInput
      label={label}
      value={number(value)}
      fallback={number(fallback)}
      range={field.range}
      step={stepOf(field)}
      onChange={(next, gesture) => (next === undefined ? clear(place) : place.set(next, gesture))}
    />
  );
}

function CurveField({ place, label }: { place: Place; label: string }): JSX.Element {
  const keys = Array.isArray(place.value) ? (place.value as Key[]) : null;
  const constant =
    keys?.[0]?.[1] ?? Number(place.value ?? place.fallback ?? Math.max(place.field.range[0], 0));
  return (
    <>
      <Row label={label} field={place.field}>
        {keys ? (
          <span class="hint spacer">
            {keys.length} {keys.length === 1 ? "key" : "keys"}
          </span>
        ) : (
          <NumberAt place={place} label={label} />
        )}
        <Button
          compact
          label={`${label} as a curve`}
          hint={keys ? "Make it a constant" : "Make it a curve"}
          icon={Spline}
          pressed={keys !== null}
          onClick={() =>
            place.set(
              keys
                ? constant
                : [
                    [0, constant],
                    [1, constant],
                  ],
            )
          }
        />
      </Row>
      {keys && <CurveEditor place={place} label={label} step={stepOf(place.field)} />}
    </>
  );
}

interface MenuProps {
  label: string;
  value: string;
  options: string[];
  /** The text of an option that stands for none. */
  none?: string;
  text?: (option: string) => string;
  onChange: (option: string) => void;
}

export function Menu({ label, value, options, none, text = String, onChange }: MenuProps): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => {
        const option = currentTarget.value;
        // If the edit is refused, nothing is drawn again.
        currentTarget.value = value;
        onChange(option);
      }}
    >
      {none !== undefined && <option value="">{none}</option>}
      {options.map((option) => (
        <option key={option} value={option}>
          {text(option)}
        </option>
      ))}
    </select>
  );
}

function Inputs({ place, label }: { place: Place; label: string }): JSX.Element {
  const { field, value, fallback } = place;
  const current = value ?? fallback;
  switch (field.kind) {
    case "number":
    case "integer":
      return <NumberAt place={place} label={label} />;
    case "numbers":
    case "span": {
      const ends = field.kind === "span" ? ["from", "to"] : ["1", "2", "3", "4"].slice(0, field.size);
      return (
        <>
          {ends.map((end, index) => (
            <NumberAt key={end} place={place.item(index)} label={`${label} ${end}`} />
          ))}
        </>
      );
    }
    case "bool":
      return (
        <input
          type="checkbox"
          role="switch"
          aria-label={label}
          checked={current === true}
          onChange={() => place.set(current !== true)}
        />
      );
    case "choice":
    case "reference": {
      const options = field.kind === "choice" ? field.choices : namesIn(field.table);
      const none = field.kind === "reference" && !field.required ? "none" : undefined;
      const chosen = typeof current === "string" ? current : "";
      return (
        <Menu
          label={label}
          value={chosen}
          options={options}
          none={none}
          onChange={(option) => place.set(option || undefined)}
        />
      );
    }
    case "choices":
    case "references": {
      const words = field.kind === "choices" ? field.choices : namesIn(field.table);
      const chosen = Array.isArray(value) ? value : [];
      const toggled = (word: string): string[] =>
        words.filter((other) => chosen.includes(other) !== (other === word));
      const toggle = (word: string): boolean =>
        place.set(toggled(word).length > 0 ? toggled(word) : undefined);
      return (
        <>
          {words.map((word) => (
            <Button
              key={word}
              label={field.kind === "choices" ? titleOf(word) : word}
              pressed={chosen.includes(word)}
              onClick={() => toggle(word)}
            />
          ))}
        </>
      );
    }
    default:
      return (
        <span class="hint">
          Edit it as text in <a href="#files">Files</a>
        </span>
      );
  }
}

/** The editor of one key, or those of all the keys in a table. */
export function FieldEditor({
  place,
  label = titleOf(place.field.name),
}: {
  place: Place;
  label?: string;
}): JSX.Element {
  const { kind, name } = place.field;
  switch (kind) {
    case "curve":
      return <CurveField place={place} label={label} />;
    case "curves": {
      const ends = name === "centre" ? ["X", "Y"] : name === "guard_z" ? ["near", "far"] : ["bottom", "top"];
      return (
        <>
          {ends.map((end, index) => (
            <CurveField key={end} place={place.item(index)} label={`${label} ${end}`} />
          ))}
        </>
      );
    }
    case "axes":
      return (
        <>
          {place.keys.map((axis) => (
            <CurveField key={axis.field.name} place={axis} label={`${label} ${titleOf(axis.field.name)}`} />
          ))}
        </>
      );
    case "table":
      return <Fields places={place.keys} />;
    default:
      return (
        <Row label={label} field={place.field}>
          <Inputs place={place} label={label} />
        </Row>
      );
  }
}

export function Fields({ places }: { places: Place[] }): JSX.Element {
  return (
    <>
      {places.map((place) =>
        place.field.kind === "table" ? (
          <details key={place.path} class="nested">
            <summary>{titleOf(place.field.name)}</summary>
            <FieldEditor place={place} />
          </details>
        ) : (
          <FieldEditor key={place.path} place={place} />
        ),
      )}
    </>
  );
}

/** A heading with a button that takes its key out of the scene. */
export function Removable({
  title,
  onRemove,
  children,
}: {
  title: string;
  onRemove?: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="section" aria-label={title}>
      <h2>
        {title}
        {onRemove && <Button compact label={`Remove ${title}`} icon={Trash2} onClick={onRemove} />}
      </h2>
      {children}
    </section>
  );
}

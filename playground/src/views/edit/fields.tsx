// An editor for any key of the scene, chosen by its type in the schema.

import { Spline, Trash2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { type Field, type Key, UNBOUNDED, type Value } from "../../engine/types";
import { roundStep } from "../../math";
import { namesIn, type Place, titleOf } from "../../state/place";
import { unitsPerMetre } from "../../state/scene";
import { toToml } from "../../state/values";
import { Button } from "../../ui/controls";
import { NumberInput } from "../../ui/inputs";
import { Menu } from "../../ui/menu";
import { CurveEditor } from "./curve";
import { namesOf } from "./selection";

const UNITS: Record<string, string | undefined> = {
  degrees: "°",
  seconds: "s",
  hertz: "Hz",
  "per second": "1/s",
  "per second²": "1/s²",
};

function stepOf({ kind, unit, range, name }: Field): number {
  if (kind === "integer" || unit.startsWith("degrees") || unit === "hertz") return 1;
  if (unit.startsWith("world"))
    return roundStep((name === "radius" || name === "arrival" ? 0.01 : 0.1) * unitsPerMetre.value);
  if (range[1] <= 10 || unit.startsWith("screen") || unit === "") return 0.01;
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

/** Emptying one number of a list gives it its default, or opens that end of a span. The others stay. */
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
  else if (place.fallback === undefined || !Array.isArray(parent.value)) parent.set(undefined);
  else {
    const others = parent.value.with(step, place.fallback);
    parent.set(
      toToml(others) === toToml(parent.fallback ?? []) && field.name !== "position" ? undefined : others,
    );
  }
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

function Inputs({ place, label }: { place: Place; label: string }): JSX.Element {
  const { field, value, current } = place;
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
    case "name": {
      const options = [...new Set(namesOf("room"))].filter(Boolean);
      return (
        <Menu
          label={label}
          value={typeof value === "string" ? value : ""}
          options={options}
          onChange={(name) => place.set(name)}
        />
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
      const none =
        !field.required && place.fallback === undefined && field.name !== "preset" ? "none" : undefined;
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

/** Rooms are drawn on the map, and what an import has noted is not a setting. */
function isShown({ field: { kind, name } }: Place): boolean {
  return kind !== "tables" && name !== "source";
}

export function Fields({ places }: { places: Place[] }): JSX.Element {
  return (
    <>
      {places.filter(isShown).map((place) =>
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
        {onRemove && <Button compact removes label={`Remove ${title}`} icon={Trash2} onClick={onRemove} />}
      </h2>
      {children}
    </section>
  );
}

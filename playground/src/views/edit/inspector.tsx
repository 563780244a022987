// The settings of whatever is selected.

import { Copy, Eye, Trash2 } from "lucide";
import type { JSX } from "preact";
import type { Value } from "../../engine/types";
import { fieldsOf, inUnits, namesIn, ORBIT_FEATURES, Place, RIGS, titleOf } from "../../state/place";
import { beside, rivals } from "../../state/rival";
import { scene } from "../../state/scene";
import { Button, Section } from "../../ui/controls";
import { TextInput } from "../../ui/inputs";
import { Menu } from "../../ui/menu";
import { Actions } from "./actions";
import { secondBox } from "./creation";
import { FieldEditor, Fields, Removable, Row } from "./fields";
import { Markers, RailShape } from "./rail";
import { RoomShape } from "./room";
import { duplicate, type Item, LISTS, namesOf, placeOf, remove, rename, selection } from "./selection";
import { written } from "./shapes";

function starter(name: string): Value {
  if (name === "aim") return { position: inUnits(written([0, 4, 14])) };
  return name === "choice" ? { cameras: namesIn("camera") } : {};
}

function keysOf(table: Place, names: string[]): Place[] {
  return names.map((name) => table.key(name));
}

/** The scene's top level, or one of its named cameras. */
function CameraParts({ camera }: { camera: Place }): JSX.Element {
  const hasNamedCameras = !camera.parent && namesIn("camera").length > 0;
  const keys = camera.keys.filter(({ field }) => !["format", "name", "tables"].includes(field.kind));
  const isOffered = (name: string): boolean =>
    hasNamedCameras ? ["lens", "impacts", "choice"].includes(name) : name !== "choice";
  const tables = keys.filter(({ field }) => field.kind === "table" && isOffered(field.name));
  const isRig = ({ field }: Place): boolean => RIGS.includes(field.name);
  const present = tables.filter(({ isPresent, field }) => isPresent || field.name === "lens");
  const isOrbit = present.some(({ field }) => field.name === "orbit");
  const suits = ({ field }: Place): boolean => isOrbit || !ORBIT_FEATURES.includes(field.name);
  const isLoose = ({ field }: Place): boolean =>
    !hasNamedCameras || !fieldsOf("Camera").some(({ name }) => name === field.name);
  const absent = tables
    .filter((table) => !present.includes(table) && suits(table))
    .map(({ field }) => field.name);
  return (
    <>
      {present.map((table) => (
        <Removable
          key={table.path}
          title={titleOf(table.field.name)}
          onRemove={
            isRig(table) || table.field.name === "lens" || table.value === undefined
              ? undefined
              : () => table.set(undefined)
          }
        >
          <FieldEditor place={table} />
        </Removable>
      ))}
      <Section title="More">
        <Fields places={keys.filter((key) => key.field.kind !== "table" && isLoose(key) && suits(key))} />
        <Menu
          label="Add a feature or change the rig"
          value=""
          none="Add a feature or change the rig…"
          options={absent}
          text={titleOf}
          onChange={(name) => camera.key(name).set(starter(name))}
        />
      </Section>
    </>
  );
}

function Until({ zone, index }: { zone: Place; index: number }): JSX.Element | null {
  const until = zone.key("until");
  const box = scene.value.zones[index];
  if (until.value === undefined)
    return box ? <Button label="Make it a trigger pair" onClick={() => until.set(secondBox(box))} /> : null;
  return (
    <>
      {until.keys.map((axis) => (
        <FieldEditor key={axis.path} place={axis} label={`Until ${titleOf(axis.field.name)}`} />
      ))}
      <Button label="Make it a plain zone" onClick={() => until.set(undefined)} />
    </>
  );
}

function LookThrough({ name }: { name: string }): JSX.Element | null {
  const choice = `camera ${name}`;
  const isShown = beside.value === choice;
  return rivals.value.has(choice) ? (
    <Button
      label="Look through it"
      icon={Eye}
      pressed={isShown}
      onClick={() => (beside.value = isShown ? "" : choice)}
    />
  ) : null;
}

function ItemInspector({ item }: { item: Item }): JSX.Element {
  const { list, index } = item;
  const [place, name] = [placeOf(item), namesOf(list)[index] ?? ""];
  const title = list === "zone" && place.key("until").value ? "Trigger pair" : titleOf(list);
  return (
    <>
      <section class="section" aria-label={title}>
        <h2>
          {title}
          <Button compact label="Duplicate" icon={Copy} onClick={() => duplicate(item)} />
          <Button compact removes label="Delete" icon={Trash2} onClick={() => remove(item)} />
        </h2>
        <Row label="Name">
          <TextInput label="Name" text={name} onEnter={(next) => rename(item, next)} />
        </Row>
        {list === "zone" && <Fields places={keysOf(place, [..."xyz"])} />}
        {list === "zone" && <Until zone={place} index={index} />}
        {list === "block" && <Fields places={place.keys.slice(1)} />}
        {list === "room" && <RoomShape room={place} />}
        {list === "camera" && <LookThrough name={name} />}
        {list === "rail" && <RailShape rail={place} />}
      </section>
      {(list === "zone" || list === "cue") && <Actions owner={place} />}
      {list === "rail" && <Markers rail={place} />}
      {list === "camera" && <CameraParts camera={place} />}
    </>
  );
}

export function Inspector(): JSX.Element {
  const item = selection.value;
  return (
    <aside class="panel inspector" aria-label="Inspector">
      {item ? (
        <ItemInspector key={item.index * LISTS.length + LISTS.indexOf(item.list)} item={item} />
      ) : (
        <CameraParts camera={Place.root()} />
      )}
    </aside>
  );
}

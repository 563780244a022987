// The settings of whatever is selected.

import { Copy, Minus, Plus, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Value } from "../../engine/types";
import { snap, type Vec3 } from "../../math";
import { scene } from "../../state/scene";
import { Button, Section } from "../../ui/controls";
import { Actions } from "./actions";
import { FieldEditor, Fields, Menu, NumberAt, Removable, Row } from "./fields";
import { TextInput } from "./inputs";
import { apply, namesIn, Place, titleOf } from "./place";
import { duplicate, type Item, LISTS, part, placeOf, remove, rename, selection } from "./selection";
import { secondBox } from "./shapes";

const RIGS = ["runner", "orbit", "aim", "map"];
const ORBIT_FEATURES = [
  "control",
  "stick",
  "tracking",
  "by_pitch",
  "lock_on",
  "recentring",
  "chase",
  "eyes",
  "walls",
];
const STARTERS: Record<string, Value | undefined> = {
  aim: { position: [0, 4, 14] },
  bounds: { room: [{ x: [-10, 230], y: [-8, 26] }] },
};

function starter(name: string): Value {
  return name === "choice" ? { cameras: namesIn("camera") } : (STARTERS[name] ?? {});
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
  const present = tables.filter(
    ({ value, expanded, field }) => (value ?? expanded) !== undefined || field.name === "lens",
  );
  const isOrbit = present.some(({ field }) => field.name === "orbit");
  const suits = ({ field }: Place): boolean => isOrbit || !ORBIT_FEATURES.includes(field.name);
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
        <Fields places={keys.filter(({ field }) => field.kind !== "table")} />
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

function RailShape({ rail }: { rail: Place }): JSX.Element {
  const list = rail.key("points");
  const points = list.value as Vec3[];
  const chosen = Math.min(part.value, points.length - 1);
  const extend = (): void => {
    const [before, end] = points.slice(-2) as [Vec3, Vec3];
    const onward = (axis: 0 | 1 | 2): number => end[axis] - before[axis] || (axis === 0 ? 2 : 0);
    const added = [1, 2, 3].map((times) =>
      ([0, 1, 2] as const).map((axis) => snap(end[axis] + times * onward(axis), 0.01)),
    );
    if (apply(added.flatMap((point, index) => list.item(points.length + index).edits(point))))
      part.value = points.length + 2;
  };
  const shorten = (): boolean =>
    apply([1, 2, 3].flatMap((back) => list.item(points.length - back).edits(undefined)));
  const setPace = (pace: string): void => {
    const [needed, other] = pace === "nearest" ? ["speed_limit", "speed"] : ["speed", "speed_limit"];
    apply([
      ...rail.key("pace").edits(pace),
      ...rail.key(other).edits(undefined),
      ...rail.key(needed).edits(10),
    ]);
  };
  const pace = rail.key("pace");
  const isNearest = pace.value === "nearest";
  return (
    <>
      <Row label={`Point ${chosen + 1} of ${points.length}`}>
        {[..."XYZ"].map((axis, index) => (
          <NumberAt key={axis} place={list.item(chosen).item(index)} label={`Point ${axis}`} />
        ))}
      </Row>
      <div class="buttons">
        <Button label="Extend" icon={Plus} onClick={extend} />
        <Button label="Shorten" icon={Minus} disabled={points.length <= 4} onClick={shorten} />
      </div>
      <Row label="Pace" field={pace.field}>
        <Menu
          label="Pace"
          value={isNearest ? "nearest" : "speed"}
          options={pace.field.choices}
          onChange={setPace}
        />
      </Row>
      <Fields places={keysOf(rail, [isNearest ? "speed_limit" : "speed", "look", "look_at", "ending"])} />
    </>
  );
}

function Markers({ rail }: { rail: Place }): JSX.Element {
  const [wanted, choose] = useState(0);
  const list = rail.key("marker");
  const markers = list.items;
  const chosen = markers[wanted] ?? markers[0];
  const distance = (marker?: Place): number => Number(marker?.key("at").value ?? 0);
  const add = (): void => {
    if (list.item(markers.length).set({ at: distance(markers.at(-1)) + 2, fov: 40 })) choose(markers.length);
  };
  return (
    <>
      <Removable title="Marker" onRemove={chosen && (() => chosen.set(undefined))}>
        <div class="chips">
          {markers.map((marker, index) => (
            <Button
              key={index}
              label={`At ${distance(marker)}`}
              pressed={marker === chosen}
              onClick={() => choose(index)}
            />
          ))}
          <Button label="Add a marker" icon={Plus} onClick={add} />
        </div>
        {chosen && <FieldEditor place={chosen.key("at")} />}
      </Removable>
      {chosen && <Actions key={chosen.path} owner={chosen} />}
    </>
  );
}

function ItemInspector({ item }: { item: Item }): JSX.Element {
  const { list, index } = item;
  const place = placeOf(item);
  const title = list === "zone" && place.key("until").value ? "Trigger pair" : titleOf(list);
  return (
    <>
      <section class="section" aria-label={title}>
        <h2>
          {title}
          <Button compact label="Duplicate" icon={Copy} onClick={() => duplicate(item)} />
          <Button compact label="Delete" icon={Trash2} onClick={() => remove(item)} />
        </h2>
        <Row label="Name">
          <TextInput label="Name" text={namesIn(list)[index] ?? ""} onEnter={(name) => rename(item, name)} />
        </Row>
        {list === "zone" && <Fields places={keysOf(place, [..."xyz"])} />}
        {list === "zone" && <Until zone={place} index={index} />}
        {list === "block" && <Fields places={place.keys.slice(1)} />}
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

// The settings of a rail, and of its markers.

import { Minus, Plus } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { snap, type Vec3 } from "../../math";
import { inUnits, type Place } from "../../state/place";
import { editScene, unitsPerMetre } from "../../state/scene";
import { Button } from "../../ui/controls";
import { Menu } from "../../ui/menu";
import { Actions } from "./actions";
import { FieldEditor, Fields, NumberAt, Removable, Row } from "./fields";
import { part } from "./selection";

export function RailShape({ rail }: { rail: Place }): JSX.Element {
  const list = rail.key("points");
  const points = list.value as Vec3[];
  const chosen = Math.min(part.value, points.length - 1);
  const extend = (): void => {
    const [before, end] = points.slice(-2) as [Vec3, Vec3];
    const onward = (axis: 0 | 1 | 2): number =>
      end[axis] - before[axis] || (axis === 0 ? 2 * unitsPerMetre.value : 0);
    const added = [1, 2, 3].map((times) =>
      ([0, 1, 2] as const).map((axis) => snap(end[axis] + times * onward(axis), 0.01)),
    );
    if (editScene(added.flatMap((point, index) => list.item(points.length + index).edits(point))))
      part.value = points.length + 2;
  };
  const shorten = (): boolean =>
    editScene([1, 2, 3].flatMap((back) => list.item(points.length - back).edits(undefined)));
  const setPace = (pace: string): void => {
    const [needed, other] = pace === "nearest" ? ["speed_limit", "speed"] : ["speed", "speed_limit"];
    editScene([
      ...rail.key("pace").edits(pace),
      ...rail.key(other).edits(undefined),
      ...rail.key(needed).edits(inUnits(10)),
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
        <Button removes label="Shorten" icon={Minus} disabled={points.length <= 4} onClick={shorten} />
      </div>
      <Row label="Pace" field={pace.field}>
        <Menu
          label="Pace"
          value={isNearest ? "nearest" : "speed"}
          options={pace.field.choices}
          onChange={setPace}
        />
      </Row>
      <Fields
        places={[isNearest ? "speed_limit" : "speed", "look", "look_at", "ending"].map((name) =>
          rail.key(name),
        )}
      />
    </>
  );
}

export function Markers({ rail }: { rail: Place }): JSX.Element {
  const [wanted, choose] = useState(0);
  const list = rail.key("marker");
  const markers = list.items;
  const chosen = markers[wanted] ?? markers[0];
  const distance = (marker?: Place): number => Number(marker?.key("at").value ?? 0);
  const add = (): void => {
    if (list.item(markers.length).set({ at: distance(markers.at(-1)) + 2 * unitsPerMetre.value, fov: 40 }))
      choose(markers.length);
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

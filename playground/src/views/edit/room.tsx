// The settings of a room.

import { Minus, Plus } from "lucide";
import type { JSX } from "preact";
import { mix, snap, type Vec2 } from "../../math";
import type { Place } from "../../state/place";
import { Button } from "../../ui/controls";
import { Fields, NumberAt, Row } from "./fields";
import { part } from "./selection";

function Corners({ polygon }: { polygon: Place }): JSX.Element {
  const corners = polygon.value as Vec2[];
  const chosen = Math.min(part.value, corners.length - 1);
  const addCorner = (): void => {
    const [from, to] = [corners[chosen], corners[(chosen + 1) % corners.length]] as [Vec2, Vec2];
    const middle = ([0, 1] as const).map((axis) => snap(mix(from[axis], to[axis], 0.5), 1e-4)) as Vec2;
    if (polygon.set(corners.toSpliced(chosen + 1, 0, middle))) part.value = chosen + 1;
  };
  return (
    <>
      <Row label={`Corner ${chosen + 1} of ${corners.length}`}>
        {[0, 1].map((axis) => (
          <NumberAt key={axis} place={polygon.item(chosen).item(axis)} label={`Corner ${axis + 1}`} />
        ))}
      </Row>
      <div class="buttons">
        <Button label="Add a corner" icon={Plus} onClick={addCorner} />
        <Button
          removes
          label="Remove it"
          icon={Minus}
          disabled={corners.length <= 3}
          onClick={() => polygon.item(chosen).set(undefined)}
        />
      </div>
    </>
  );
}

export function RoomShape({ room }: { room: Place }): JSX.Element {
  const [polygon, spans] = [room.key("polygon"), [..."xyz"].map((axis) => room.key(axis))];
  return (
    <>
      {polygon.value && <Corners polygon={polygon} />}
      <Fields places={[...spans.filter(({ value }) => value), room.key("priority"), room.key("dormant")]} />
    </>
  );
}

// The level's items as shapes: what they consist of, and the edits that move and resize them.

import { type Box, UNBOUNDED } from "../../engine/types";
import { snap, type Vec2, type Vec3 } from "../../math";
import { cornerAxes, inFile, type Room } from "../../state/layout";
import { scene } from "../../state/scene";
import type { Change } from "../../state/values";
import { type Item, placeOf } from "./selection";
import { upright } from "./sheet";

/** Which side moves along each of the map's axes: −1 the low one, 1 the high one, 0 neither. */
export type Sides = Vec2;

export function isBounded(value: number): boolean {
  return Math.abs(value) < UNBOUNDED;
}

export function roomOf(item: Item | null): Room | undefined {
  return item?.list === "room" ? scene.value.rooms[item.index] : undefined;
}

/** A trigger pair has two. */
export function boxesOf(item: Item | null): Box[] {
  const zone = item?.list === "zone" ? scene.value.zones[item.index] : undefined;
  const block = item?.list === "block" ? scene.value.blocks[item.index] : undefined;
  return [zone, zone?.until, block, roomOf(item)?.box].filter((box) => !!box);
}

/** A rail's control points, a polygon's corners, or where a camera stands. */
export function pointsOf(item: Item | null): Vec3[] {
  const room = roomOf(item);
  if (room) return room.box ? [] : room.corners;
  const stand = item?.list === "camera" && scene.value.stands[item.index]?.position;
  return stand ? [stand] : (item?.list === "rail" && scene.value.rails[item.index]?.points) || [];
}

/** All that the map has to show of it. */
export function extremesOf(item: Item | null): Vec3[] {
  return [...boxesOf(item).flatMap(({ min, max }) => [min, max]), ...pointsOf(item)];
}

/** The key and the value that give a box this extent along one of the library's axes. */
export function extent(axis: 0 | 1 | 2, span: number[]): [string, number[]] {
  const [index, sign] = scene.value.axes[axis];
  return ["xyz".charAt(index), span.map((end) => sign * end + 0).sort((a, b) => a - b)];
}

/** A point as the file has it: whole, or as a polygon's corner in the plane of X and another axis. */
export function written(point: number[], plane?: 1 | 2): number[] {
  const whole = inFile(scene.value.axes, point);
  return plane ? cornerAxes(scene.value.axes, plane).map((axis) => whole[axis] ?? 0) : whole;
}

function shifted(value: number, by: number): number {
  return by === 0 || !isBounded(value) ? value : snap(value + by, 1e-4);
}

/** Moves the whole of `box`, as it was when the drag began, or only some of its sides. */
export function boxEdits(item: Item, part: number, box: Box, by: Vec2, sides: Sides | null): Change[] {
  const owner = part === 0 ? placeOf(item) : placeOf(item).key("until");
  return ([0, 1] as const).flatMap((along) => {
    const axis = along === 0 ? 0 : upright.value;
    const [low, high] = [box.min[axis], box.max[axis]];
    if (!isBounded(low) && !isBounded(high)) return [];
    const moves = (side: number): number => (!sides || sides[along] === side ? by[along] : 0);
    const [key, span] = extent(axis, [shifted(low, moves(-1)), shifted(high, moves(1))]);
    return owner.key(key).edits(span);
  });
}

/** A point on a rail takes its handles along. With no `point`, all of them move. */
export function pointEdits(item: Item, points: Vec3[], point: number | null, by: Vec2): Change[] {
  const [place, axis] = [placeOf(item), upright.value];
  const reach = item.list === "rail" && point !== null && point % 3 === 0 ? 1 : 0;
  return points.flatMap((from, index) => {
    if (point !== null && Math.abs(index - point) > reach) return [];
    const to = from.with(0, shifted(from[0], by[0])).with(axis, shifted(from[axis], by[1]));
    const key =
      item.list === "camera"
        ? place.key("aim").key("position")
        : place.key(item.list === "room" ? "polygon" : "points").item(index);
    return key.edits(written(to, roomOf(item)?.upright));
  });
}

// The level's items as shapes: what they consist of, and the edits that move and resize them.

import { type Box, type Edit, type Table, UNBOUNDED } from "../../engine/types";
import { snap, type Vec2, type Vec3 } from "../../math";
import { scene } from "../../state/scene";
import { currentFrame } from "../../state/session";
import { add, type Item, placeOf } from "./selection";
import { upright } from "./sheet";

export const TOOLS = ["select", "zone", "pair", "block", "rail"] as const;
export type Tool = (typeof TOOLS)[number];

/** Which side moves along each of the map's axes: −1 the low one, 1 the high one, 0 neither. */
export type Sides = Vec2;

export function isBounded(value: number): boolean {
  return Math.abs(value) < UNBOUNDED;
}

/** A trigger pair has two. */
export function boxesOf(item: Item | null): Box[] {
  const box =
    item?.list === "zone"
      ? scene.value.zones[item.index]
      : item?.list === "block"
        ? scene.value.blocks[item.index]
        : undefined;
  return !box ? [] : "until" in box && box.until ? [box, box.until] : [box];
}

export function pointsOf(item: Item | null): Vec3[] {
  return (item?.list === "rail" && scene.value.rails[item.index]?.points) || [];
}

/** The key and the value that give a box this extent along one of the library's axes. */
function extent(axis: 0 | 1 | 2, span: number[]): [string, number[]] {
  const [index, sign] = scene.value.axes[axis];
  return ["xyz".charAt(index), span.map((end) => sign * end + 0).sort((a, b) => a - b)];
}

/** A point, in the axes that the file is written in. */
export function inFile(point: number[]): Vec3 {
  const written: Vec3 = [0, 0, 0];
  for (const axis of [0, 1, 2] as const) {
    const [index, sign] = scene.value.axes[axis];
    written[index] = sign * (point[axis] ?? 0) + 0;
  }
  return written;
}

function shifted(value: number, by: number): number {
  return by === 0 || !isBounded(value) ? value : snap(value + by, 1e-4);
}

/** Moves the whole of `box`, as it was when the drag began, or only some of its sides. */
export function boxEdits(item: Item, part: number, box: Box, by: Vec2, sides: Sides | null): Edit[] {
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

/** A point on the rail takes its handles along. With no `point`, the whole rail moves. */
export function railEdits(item: Item, points: Vec3[], point: number | null, by: Vec2): Edit[] {
  const list = placeOf(item).key("points");
  const reach = point !== null && point % 3 === 0 ? 1 : 0;
  return points.flatMap((from, index) => {
    if (point !== null && Math.abs(index - point) > reach) return [];
    return list
      .item(index)
      .edits(
        inFile(
          from.with(0, shifted(from[0], by[0])).with(upright.value, shifted(from[upright.value], by[1])),
        ),
      );
  });
}

/** A box to end a trigger pair, farther along the course. */
export function secondBox({ min, max }: Box): Table {
  const from = snap((isBounded(max[0]) ? max[0] : currentFrame().subject[0]) + 12, 0.25);
  const bounded = ([1, 2] as const).filter((axis) => isBounded(min[axis]) || isBounded(max[axis]));
  return Object.fromEntries([
    extent(0, [from, from + 2]),
    ...bounded.map((axis) => extent(axis, [min[axis], max[axis]])),
  ]);
}

/** Makes an item between two points of the map. */
export function create(tool: Exclude<Tool, "select">, from: Vec2, to: Vec2): void {
  const axis = upright.value;
  if (tool === "rail") {
    const usual = currentFrame().steady.position.map(Math.round) as Vec3;
    const points = [0, 1, 2, 3].map((third) => {
      const x = snap(from[0] + ((to[0] - from[0]) * third) / 3, 0.01);
      return inFile(usual.with(0, x).with(axis, third < 2 ? from[1] : to[1]));
    });
    return add("rail", "rail", { points, speed: 8 });
  }
  const [x, y] = ([0, 1] as const).map((along) => [from[along], to[along]].sort((a, b) => a - b)) as [
    Vec2,
    Vec2,
  ];
  const keys = Object.fromEntries([extent(0, x), extent(axis, y)]);
  if (tool === "block")
    return add("block", "block", {
      ...keys,
      stops: x[1] - x[0] < y[1] - y[0] ? "right" : axis === 1 ? "down" : "in",
    });
  const corner = (end: 0 | 1, far: number): Vec3 => [x[end], far, far].with(axis, y[end]) as Vec3;
  const until =
    tool === "pair" ? secondBox({ min: corner(0, -UNBOUNDED), max: corner(1, UNBOUNDED) }) : undefined;
  add("zone", tool, { ...keys, until, distance: 16 });
}

// What is under the pointer on the map, and what moving it changes.

import { clamp, gap, type Vec2 } from "../../math";
import { scene } from "../../state/scene";
import type { Change } from "../../state/values";
import { REACH } from "../../ui/canvas";
import { gripsOf, pixelOf } from "./map-drawing";
import { type Item, part, selection } from "./selection";
import { boxEdits, boxesOf, pointEdits, pointsOf, type Sides } from "./shapes";
import { sheet, upright } from "./sheet";

export interface Hit {
  item: Item;
  part: number;
  /** The sides of a box, or one point; otherwise the whole. */
  grip?: Sides | "point";
}

function gapToLine(at: Vec2, from: Vec2, to: Vec2): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = clamp(((at[0] - from[0]) * dx + (at[1] - from[1]) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return gap(at, [from[0] + share * dx, from[1] + share * dy]);
}

/** The selection's grips come first, then cameras, rails and the walls of rooms, then the smallest box. */
export function hitAt(at: Vec2): Hit | undefined {
  const item = selection.value;
  if (item) {
    const box = boxesOf(item)[part.value];
    const grip = box && gripsOf(box).find((candidate) => gap(candidate.at, at) < REACH);
    if (grip) return { item, part: part.value, grip: grip.sides };
    const point = pointsOf(item).findIndex((candidate) => gap(pixelOf(candidate), at) < REACH);
    if (point >= 0) return { item, part: point, grip: "point" };
  }
  const { zones, blocks, rails, rooms, stands } = scene.value;
  const isOn = (line: Vec2[]): boolean =>
    line.some((to, index) => gapToLine(at, line[index - 1] ?? to, to) < REACH);
  const camera = stands.findIndex(({ position }) => position && isOn([pixelOf(position)]));
  if (camera >= 0) return { item: { list: "camera", index: camera }, part: 0 };
  const rail = rails.findIndex(({ path }) => isOn(path.map(pixelOf)));
  if (rail >= 0) return { item: { list: "rail", index: rail }, part: 0 };
  const room = rooms.findIndex(
    ({ corners, upright: own }) =>
      own === upright.value && isOn([...corners, ...corners.slice(0, 1)].map(pixelOf)),
  );
  if (room >= 0) return { item: { list: "room", index: room }, part: 0 };

  let [best, least]: [Hit | undefined, number] = [undefined, Infinity];
  for (const [list, count] of [
    ["zone", zones.length],
    ["block", blocks.length],
  ] as const) {
    for (let index = 0; index < count; index++) {
      boxesOf({ list, index }).forEach((box, which) => {
        const rect = sheet.rect(box);
        if (
          !rect ||
          at[0] < rect.x - 3 ||
          at[0] > rect.x + rect.width + 3 ||
          at[1] < rect.y - 3 ||
          at[1] > rect.y + rect.height + 3
        )
          return;
        if (rect.width * rect.height < least)
          [best, least] = [{ item: { list, index }, part: which }, rect.width * rect.height];
      });
    }
  }
  return best;
}

/** The edits that take what was hit, as it is now, some way across the map. */
export function mover({ item, part: which, grip }: Hit): (by: Vec2) => Change[] {
  const [box, points] = [boxesOf(item)[which], pointsOf(item)];
  if (box) return (by) => boxEdits(item, which, box, by, Array.isArray(grip) ? grip : null);
  return (by) => pointEdits(item, points, grip ? which : null, by);
}

// Drawing a new item on the map.

import { signal } from "@preact/signals";
import { COLOUR, grip, type Pen, polyline } from "../../draw/paint";
import { gap, snap, type Vec2 } from "../../math";
import { type Drag, REACH } from "../../ui/canvas";
import { create, createPolygon, type Tool } from "./creation";
import { isFollowing, sheet } from "./sheet";

/** In pixels. */
const NEW_SIZE: Vec2 = [80, 56];
const NEW_POLYGON: Vec2[] = [
  [-2, 2],
  [2, 2],
  [2, 0],
  [0, 0],
  [0, -2],
  [-2, -2],
];

export const tool = signal<Tool>("select");
/** In pixels: the ends of a drag, and where the pointer is. */
let ends: [Vec2, Vec2] | null = null;
let pointer: Vec2 | null = null;
/** A polygon's, so far, in the world. */
let corners: Vec2[] = [];

export function chooseTool(next: Tool): void {
  [tool.value, ends, corners] = [next, null, []];
}

function snapped(at: Vec2): Vec2 {
  return sheet.world(at).map((value) => snap(value, sheet.gridStep)) as Vec2;
}

/** Whether there was a polygon to close. One that is refused stays, to be mended. */
export function closePolygon(): boolean {
  if (corners.length < 3) return false;
  if (createPolygon(corners)) chooseTool("select");
  return true;
}

export function dropCorner(): boolean {
  return corners.pop() !== undefined;
}

function place(from: Vec2, to: Vec2): void {
  const [halfWidth, halfHeight] = [NEW_SIZE[0] / 2, NEW_SIZE[1] / 2];
  const isClick = gap(from, to) < REACH && tool.value !== "camera";
  const start: Vec2 = isClick ? [from[0] - halfWidth, from[1] + halfHeight] : from;
  const end: Vec2 = isClick ? [from[0] + halfWidth, from[1] - halfHeight] : to;
  if (tool.value === "polygon")
    createPolygon(NEW_POLYGON.map(([x, y]) => snapped([from[0] + x * halfWidth, from[1] + y * halfHeight])));
  else if (tool.value !== "select") create(tool.value, snapped(start), snapped(end));
  chooseTool("select");
  isFollowing.value = false;
}

/** Makes an item in the middle of the map, for the keyboard. */
export function placeInMiddle(): void {
  const middle: Vec2 = [sheet.room.width / 2, sheet.room.height / 2];
  place(middle, middle);
}

export function pressSketch(start: Vec2): Drag | undefined {
  if (tool.value === "polygon") {
    const isOnEnd = [corners[0], corners.at(-1)].some((end) => end && gap(sheet.pixel(end), start) < REACH);
    if (isOnEnd) closePolygon();
    else corners.push(snapped(start));
    return;
  }
  const drawn: [Vec2, Vec2] = (ends = [start, start]);
  return { move: (at) => (drawn[1] = at), end: () => ends && place(...drawn) };
}

export function hoverSketch(at: Vec2): void {
  pointer = at;
}

export function drawSketch(pen: Pen): void {
  const pixels = corners.map((corner) => sheet.pixel(corner));
  polyline(pen, pointer ? [...pixels, pointer] : pixels, COLOUR.room, 1.5, [4, 3]);
  for (const at of pixels) grip(pen, at, COLOUR.room);
  if (!ends) return;
  const [from, to] = ends;
  if (tool.value === "camera") grip(pen, to, COLOUR.camera);
  else
    polyline(
      pen,
      tool.value === "rail" ? ends : [from, [to[0], from[1]], to, [from[0], to[1]], from],
      COLOUR.text,
      1.5,
      [4, 3],
    );
}

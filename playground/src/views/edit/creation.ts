// New items, from what is drawn on the map.

import { type Box, type Table, UNBOUNDED } from "../../engine/types";
import { snap, type Vec2, type Vec3 } from "../../math";
import { notice } from "../../state/notice";
import { inUnits, namesIn, Place } from "../../state/place";
import { scene } from "../../state/scene";
import { currentFrame } from "../../state/session";
import type { Change } from "../../state/values";
import { add } from "./selection";
import { extent, isBounded, written } from "./shapes";
import { upright } from "./sheet";

export const TOOLS = ["select", "zone", "pair", "room", "polygon", "block", "rail", "camera"] as const;
export type Tool = (typeof TOOLS)[number];

/** A box to end a trigger pair, farther along the course. */
export function secondBox({ min, max }: Box): Table {
  const metre = scene.value.unitsPerMetre;
  const from = snap((isBounded(max[0]) ? max[0] : currentFrame().subject[0]) + 12 * metre, 0.25);
  const bounded = ([1, 2] as const).filter((axis) => isBounded(min[axis]) || isBounded(max[axis]));
  return Object.fromEntries([
    extent(0, [from, from + 2 * metre]),
    ...bounded.map((axis) => extent(axis, [min[axis], max[axis]])),
  ]);
}

/** A room does nothing until some camera has bounds. */
function bounding(): Change[] {
  const cameras = Array.from({ length: Math.max(namesIn("camera").length, 1) }, (_, index) =>
    Place.camera(index),
  );
  const first = cameras.find((camera) => !camera.key("aim").isPresent);
  if (!first || cameras.some((camera) => camera.key("bounds").isPresent)) return [];
  const isItsOwn = scene.value.planes[1 + cameras.indexOf(first)] === upright.value;
  // With Z up, the word for the ground is "xy".
  return first
    .key("bounds")
    .edits(isItsOwn ? {} : { plane: (upright.value === 2) === (scene.value.axes[1][0] === 1) ? "xz" : "xy" });
}

/** Along the axis that the map does not show, it is where the camera is. */
function lifted([across, along]: Vec2): number[] {
  return currentFrame().steady.position.map(Math.round).with(0, across).with(upright.value, along);
}

/** All the rooms of a level lie in the plane of its first camera that has bounds. */
function addRoom(keys: Table): boolean {
  const changes = bounding();
  if (changes.length > 0 || scene.value.planes[0] === upright.value)
    return add("room", "room", keys, changes);
  const view = upright.value === 1 ? "Top" : "Side";
  notice.value = {
    title: "That room was not added",
    detail: `The camera's bounds lie in the other plane. Draw it in ${view}.`,
  };
  return false;
}

export function createPolygon(corners: Vec2[]): boolean {
  return addRoom({ polygon: corners.map((corner) => written(lifted(corner), upright.value)) });
}

export function createCue(): void {
  add("cue", "cue", { action: [{ duration: 2, rotate: { yaw: 20 } }] });
}

/** Makes an item between two points of the map. */
export function create(tool: Exclude<Tool, "select" | "polygon">, from: Vec2, to: Vec2): boolean {
  const axis = upright.value;
  if (tool === "camera") return add("camera", "camera", { aim: { position: written(lifted(to)) } });
  if (tool === "rail") {
    const points = [0, 1, 2, 3].map((third) =>
      written(lifted([snap(from[0] + ((to[0] - from[0]) * third) / 3, 0.01), third < 2 ? from[1] : to[1]])),
    );
    return add("rail", "rail", { points, speed: inUnits(8) });
  }
  const [x, y] = ([0, 1] as const).map((along) => [from[along], to[along]].sort((a, b) => a - b)) as [
    Vec2,
    Vec2,
  ];
  const keys = Object.fromEntries([extent(0, x), extent(axis, y)]);
  if (tool === "room") return addRoom(keys);
  if (tool === "block")
    return add("block", "block", {
      ...keys,
      stops: x[1] - x[0] < y[1] - y[0] ? "right" : axis === 1 ? "down" : "in",
    });
  const corner = (end: 0 | 1, far: number): Vec3 => [x[end], far, far].with(axis, y[end]) as Vec3;
  const until =
    tool === "pair" ? secondBox({ min: corner(0, -UNBOUNDED), max: corner(1, UNBOUNDED) }) : undefined;
  const action = currentFrame().states ? { distance: inUnits(16) } : { rotate: { pitch: 20 } };
  return add("zone", tool, { ...keys, until, ...action });
}

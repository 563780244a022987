// The map on which items are placed, dragged and resized.

import type { JSX } from "preact";
import type { Pen, Rect } from "../../draw/paint";
import { clamp, gap, scaled, snap, type Vec2, type Vec3 } from "../../math";
import { level } from "../../state/level";
import { editScene, unitsPerMetre } from "../../state/scene";
import { currentFrame, relocate } from "../../state/session";
import { arrowOf, Canvas, type Drag } from "../../ui/canvas";
import { hitAt, mover } from "./hits";
import { drawMap } from "./map-drawing";
import { part, remove, select, selection } from "./selection";
import { boxesOf, pointsOf, type Sides } from "./shapes";
import { isFollowing, sheet, upright } from "./sheet";
import { chooseTool, closePolygon, drawSketch, dropCorner, hoverSketch, pressSketch, tool } from "./sketch";

/** A double click that ends a drawing does not also move the hero. */
let wasDrawing = false;
/** A key that is held down makes one gesture. */
let keyGesture = {};

function onPress(start: Vec2, event: PointerEvent): Drag | undefined {
  isFollowing.value = false;
  const origin = sheet.world(start);
  wasDrawing = tool.value !== "select" && event.button === 0;
  if (wasDrawing) return pressSketch(start);
  let hasMoved = false;
  const hit = event.button === 0 ? hitAt(start) : undefined;
  if (!hit) {
    return {
      move: (at) => (hasMoved ||= gap(at, start) > 3) && sheet.pin(origin, at),
      end: () => !hasMoved && select(null),
    };
  }
  select(hit.item, hit.part);
  const edits = mover(hit);
  const drag: Drag = {
    move: (at, { altKey }) => {
      if (!(hasMoved ||= gap(at, start) > 3)) return;
      const [step, to] = [sheet.gridStep / (altKey ? 10 : 1), sheet.world(at)];
      editScene(edits([snap(to[0] - origin[0], step), snap(to[1] - origin[1], step)]), drag);
    },
  };
  return drag;
}

function onHover(at: Vec2): string {
  hoverSketch(at);
  if (tool.value !== "select") return "crosshair";
  const hit = hitAt(at);
  if (!Array.isArray(hit?.grip)) return hit ? "move" : "grab";
  const [across, up] = hit.grip;
  return up === 0
    ? "ew-resize"
    : across === 0
      ? "ns-resize"
      : across === up * sheet.rise
        ? "nesw-resize"
        : "nwse-resize";
}

function onArrow([right, up]: Vec2, isShifted: boolean): void {
  const item = selection.value;
  isFollowing.value = false;
  if (!item) return sheet.pin(sheet.world([40 * right, -40 * up]), [0, 0]);
  const grip =
    pointsOf(item).length > 0 ? (isShifted ? undefined : "point") : isShifted ? ([1, 1] as Sides) : undefined;
  editScene(
    mover({ item, part: part.value, grip })([right * sheet.gridStep, up * sheet.rise * sheet.gridStep]),
    keyGesture,
  );
}

function onKey(event: KeyboardEvent): boolean {
  const [arrow, item, { key }] = [arrowOf(event), selection.value, event];
  const parts = boxesOf(item).length + pointsOf(item).length;
  const isRemoving = key === "Delete" || key === "Backspace";
  if (!event.repeat) keyGesture = {};
  // An edit or an undo may have taken the chosen part away.
  part.value = clamp(part.value, 0, Math.max(parts - 1, 0));
  if ((key === "Enter" && closePolygon()) || (isRemoving && dropCorner())) return true;
  if (arrow) onArrow(arrow, event.shiftKey);
  else if ((key === "[" || key === "]") && parts > 0)
    part.value = (part.value + parts + (key === "]" ? 1 : -1)) % parts;
  else if (isRemoving && item && tool.value === "select") remove(item);
  else if (["+", "=", "-"].includes(key)) sheet.zoom(key === "-" ? 0.8 : 1.25);
  else if (key === "Escape") {
    if (tool.value === "select") select(null);
    chooseTool("select");
  } else return false;
  return true;
}

/** Keeps the subject off the map's edges, without moving for every jump. */
function follow([x, ...rest]: number[]): void {
  const [axis, slack] = [upright.value, (0.28 * sheet.room.height) / sheet.scale];
  const height = rest[axis - 1] ?? 0;
  sheet.centre[0] = (x ?? 0) + ((axis === 1 ? 0.2 : 0) * sheet.room.width) / sheet.scale;
  sheet.centre[axis] = clamp(sheet.centre[axis], height - slack, height + slack);
}

function draw(pen: Pen, room: Rect): void {
  const frame = currentFrame();
  sheet.room = room;
  if (isFollowing.value) follow(frame.focus);
  drawMap(pen, frame);
  drawSketch(pen);
}

function visit(at: Vec2): void {
  const [across, along] = sheet.world(at);
  const point = currentFrame().subject.with(0, across).with(upright.value, along) as Vec3;
  if (!wasDrawing) relocate(() => level.value.visit(scaled(point, 1 / unitsPerMetre.value)));
}

export function LevelMap(): JSX.Element {
  return (
    <Canvas
      class="map"
      label="Map of the level. The arrow keys move the selection, or resize it with Shift. Square brackets choose a point, a corner or a pair's box."
      draw={draw}
      onPress={onPress}
      onHover={onHover}
      onKey={onKey}
      onWheel={(at, event) => sheet.zoom(Math.exp(-clamp(event.deltaY, -200, 200) / 500), at)}
      onDoubleClick={visit}
    />
  );
}

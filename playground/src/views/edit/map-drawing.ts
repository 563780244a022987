// Draws the level flat, with the camera's view moving over it.

import { drawCasts } from "../../draw/casts";
import { Eye } from "../../draw/eye";
import { placedBlock } from "../../draw/guides";
import {
  COLOUR,
  dot,
  fill,
  grip,
  label,
  type Pen,
  polyline,
  type Rect,
  shortened,
  stroke,
} from "../../draw/paint";
import { ticks } from "../../draw/plot";
import type { Box, Frame } from "../../engine/types";
import { clamp, roundStep, type Vec2, type Vec3 } from "../../math";
import { level, world } from "../../state/level";
import { overlays } from "../../state/options";
import { scene } from "../../state/scene";
import { history } from "../../state/session";
import { isOnCourse, isReplaying, tracePath } from "../../state/trace";
import { part, selection } from "./selection";
import { boxesOf, isBounded, pointsOf, type Sides } from "./shapes";
import { sheet, upright } from "./sheet";

type Labelled = Box & { name: string };

const MOST_LABELS = 40;
const FACES: Record<string, [axis: 0 | 1 | 2, corner: "min" | "max"] | undefined> = {
  left: [0, "max"],
  right: [0, "min"],
  down: [1, "max"],
  up: [1, "min"],
  in: [2, "max"],
  out: [2, "min"],
};

export function pixelOf(point: Vec3): Vec2 {
  return sheet.pixel(sheet.flat(point));
}

function middle({ x, y, width, height }: Rect): Vec2 {
  return [x + width / 2, y + height / 2];
}

/** Where a box's bounded sides and corners can be taken hold of. */
export function gripsOf(box: Box): { at: Vec2; sides: Sides }[] {
  const rect = sheet.rect(box);
  if (!rect) return [];
  const [x, y] = middle(rect);
  const isHeld = (axis: 0 | 1 | 2, side: number): boolean =>
    side === 0 || isBounded((side < 0 ? box.min : box.max)[axis]);
  return [-1, 0, 1]
    .flatMap((across) => [-1, 0, 1].map((up): Sides => [across, up]))
    .filter(([across, up]) => (across !== 0 || up !== 0) && isHeld(0, across) && isHeld(upright.value, up))
    .filter(([across, up]) => (across !== 0 || rect.width > 30) && (up !== 0 || rect.height > 30))
    .map((sides) => ({
      sides,
      at: [x + (sides[0] * rect.width) / 2, y - (sides[1] * sheet.rise * rect.height) / 2],
    }));
}

function drawGrid(pen: Pen, { width, height }: Rect): void {
  const step = roundStep(44 / sheet.scale);
  const [[left, a], [right, b]] = [sheet.world([0, 0]), sheet.world([width, height])];
  pen.fillStyle = COLOUR.grid;
  const [xs, ys] = [ticks([left, right], step), ticks([Math.min(a, b), Math.max(a, b)], step)];
  for (const x of xs) pen.fillRect(Math.round(sheet.pixel([x, 0])[0]), 0, 1, height);
  for (const y of ys) pen.fillRect(0, Math.round(sheet.pixel([0, y])[1]), width, 1);
  // As the scene's own axes have them.
  const [[, across], [, along]] = [scene.value.axes[0], scene.value.axes[upright.value]];
  for (const x of xs) label(pen, String(across * x + 0), [sheet.pixel([x, 0])[0] + 4, height - 9], "#7b8599");
  for (const y of ys) {
    const [, at] = sheet.pixel([0, y]);
    if (at > 14 && at < height - 20) label(pen, String(along * y + 0), [4, at - 7], "#7b8599");
  }
}

function drawPlan(pen: Pen): void {
  const metre = sheet.scale * scene.value.unitsPerMetre;
  pen.save();
  pen.transform(metre, 0, 0, -metre * sheet.rise, ...sheet.pixel([0, 0]));
  level.value.drawPlan(pen, upright.value, 1 / metre);
  pen.restore();
}

function drawRooms(pen: Pen): void {
  const labels: [string, Vec2][] = [];
  const { width, height } = sheet.room;
  pen.beginPath();
  for (const { name, corners, upright: own } of scene.value.rooms) {
    if (own !== upright.value) continue;
    const pixels = corners.map(pixelOf);
    const [x, y] = pixels.reduce((best, at) => (at[0] + at[1] < best[0] + best[1] ? at : best));
    pen.moveTo(...(pixels.at(-1) ?? [x, y]));
    for (const at of pixels) pen.lineTo(...at);
    if (name && labels.length < MOST_LABELS && x > -60 && x < width && y > 0 && y < height)
      labels.push([name, [x + 5, y + 10]]);
  }
  fill(pen, `${COLOUR.room}0a`);
  stroke(pen, `${COLOUR.room}c0`, 1.5);
  for (const [name, at] of labels) label(pen, shortened(name, 18), at, COLOUR.room);
}

function drawStands(pen: Pen): void {
  for (const { name, position } of scene.value.stands) {
    if (!position) continue;
    const [x, y] = pixelOf(position);
    pen.beginPath();
    pen.roundRect(x - 7, y - 5, 11, 10, 2);
    pen.moveTo(x + 3, y);
    pen.lineTo(x + 10, y + 5);
    pen.lineTo(x + 10, y - 5);
    fill(pen, COLOUR.camera);
    label(pen, shortened(name, 18), [x + 14, y], COLOUR.camera);
  }
}

/** Without a graphics card, a thousand upright rectangles are painted far sooner than one path of them all. */
function drawBoxes(pen: Pen, boxes: Labelled[], colour: string, opacity = "18"): void {
  const labels: [string, Vec2][] = [];
  const isCrowded = boxes.length > MOST_LABELS;
  Object.assign(pen, { fillStyle: colour + opacity, strokeStyle: `${colour}b0`, lineWidth: 1 });
  pen.setLineDash([]);
  pen.lineJoin = "miter";
  for (const box of boxes) {
    const rect = sheet.rect(box);
    if (!rect) continue;
    pen.fillRect(rect.x, rect.y, rect.width, rect.height);
    pen.strokeRect(rect.x, rect.y, rect.width, rect.height);
    if (!box.name || labels.length === MOST_LABELS || (isCrowded && rect.width < 16)) continue;
    const at: Vec2 = [Math.max(rect.x, 22) + 2, rect.y > 16 ? rect.y - 10 : Math.max(rect.y, 0) + 10];
    const isClear = labels.every(([, [x, y]]) => Math.abs(x - at[0]) > 64 || Math.abs(y - at[1]) > 13);
    if (isClear) labels.push([box.name, at]);
  }
  pen.lineJoin = "round";
  for (const [name, at] of labels) label(pen, shortened(name, 18), at, colour);
}

function drawZones(pen: Pen, frame: Frame): void {
  const { zones } = scene.value;
  const plain = zones.filter(({ until }) => !until);
  const pairs = zones
    .filter(({ until }) => until)
    .flatMap((zone) => [zone, { ...zone, ...zone.until, name: "until" }]);
  drawBoxes(pen, plain, COLOUR.zone);
  drawBoxes(pen, pairs, COLOUR.pair);
  pen.beginPath();
  for (const zone of zones) {
    if (!zone.until) continue;
    const [from, to] = [zone, zone.until].map(({ min, max }) => {
      const [[left, a], [right, b]] = [pixelOf(min), pixelOf(max)];
      const within = (value: number, most: number): number => clamp(value, -20, most + 20);
      const { width, height } = sheet.room;
      return [(within(left, width) + within(right, width)) / 2, (within(a, height) + within(b, height)) / 2];
    }) as [Vec2, Vec2];
    pen.moveTo(...from);
    pen.lineTo(...to);
  }
  stroke(pen, `${COLOUR.pair}90`, 1, [3, 4]);
  for (const index of new Set(frame.actions.map(({ zone }) => zone))) {
    const zone = zones[index ?? -1];
    if (zone) drawBoxes(pen, [{ ...zone, name: "" }], zone.until ? COLOUR.pair : COLOUR.zone, "30");
  }
}

/** The face that stops the camera is drawn thick. */
function drawBlocks(pen: Pen, frame: Frame): void {
  const blocks = scene.value.blocks.map((block, index) => ({ block, box: placedBlock(block, index, frame) }));
  drawBoxes(
    pen,
    blocks.map(({ block, box }) => ({ ...box, name: block.name })),
    COLOUR.block,
  );
  pen.beginPath();
  for (const { block, box } of blocks) {
    const [axis, corner] = FACES[block.stops] ?? [];
    if (!corner || (axis !== 0 && axis !== upright.value)) continue;
    const at = box[corner][axis];
    const face = sheet.rect({ min: box.min.with(axis, at) as Vec3, max: box.max.with(axis, at) as Vec3 });
    if (face) pen.rect(face.x, face.y, face.width, face.height);
  }
  stroke(pen, COLOUR.block, 3);
}

function drawRails(pen: Pen): void {
  for (const { name, path, markers } of scene.value.rails) {
    const pixels = path.map(pixelOf);
    const [x, y] = pixels[0] ?? [0, 0];
    polyline(pen, pixels, COLOUR.rail, 2);
    for (const marker of markers) dot(pen, pixelOf(marker), 4, COLOUR.rail);
    label(pen, shortened(name, 18), [x + 4, y + 13], COLOUR.rail);
  }
}

function drawCamera(pen: Pen, frame: Frame): void {
  const trail = isReplaying.value ? tracePath.value : history.map(({ subject }) => subject);
  pen.beginPath();
  let last: Vec2 | undefined;
  for (const at of trail.map(pixelOf)) {
    // A respawn leaves a gap.
    if (!isReplaying.value && last && Math.abs(at[0] - last[0]) > 4 * sheet.scale * scene.value.unitsPerMetre)
      pen.moveTo(...at);
    else pen.lineTo(...at);
    last = at;
  }
  stroke(pen, `${COLOUR.accent}60`);
  const eye = new Eye(frame.steady, sheet.room);
  const corners = eye.corners(Math.max(eye.local(frame.focus)[2], 1)).map(pixelOf);
  const position = pixelOf(frame.steady.position);
  const outline = upright.value === 1 ? corners : [position, ...corners.slice(0, 2)];
  polyline(pen, [...outline, ...outline.slice(0, 1)], COLOUR.camera, 1.5);
  fill(pen, `${COLOUR.camera}10`);
  dot(pen, position, 3, COLOUR.camera);
  dot(pen, pixelOf(frame.subject), 4, COLOUR.accent);
}

function drawSelection(pen: Pen): void {
  boxesOf(selection.value).forEach((box, index) => {
    const rect = sheet.rect(box);
    if (!rect) return;
    pen.beginPath();
    pen.rect(rect.x, rect.y, rect.width, rect.height);
    stroke(pen, COLOUR.text, 1.5, index === part.value ? [] : [4, 3]);
    if (index === part.value) for (const { at } of gripsOf(box)) grip(pen, at, COLOUR.text);
  });
  const [points, isRail] = [pointsOf(selection.value).map(pixelOf), selection.value?.list === "rail"];
  points.forEach((at, index) => {
    const anchor = isRail && points[3 * Math.round(index / 3)];
    if (anchor) polyline(pen, [at, anchor], `${COLOUR.text}80`);
  });
  points.forEach((at, index) =>
    grip(pen, at, isRail && index % 3 === 0 ? COLOUR.rail : COLOUR.text, index === part.value),
  );
}

export function drawMap(pen: Pen, frame: Frame): void {
  if (!isReplaying.value || isOnCourse.value || world.value) drawPlan(pen);
  drawGrid(pen, sheet.room);
  drawRooms(pen);
  drawZones(pen, frame);
  drawBlocks(pen, frame);
  drawRails(pen);
  drawStands(pen);
  drawCamera(pen, frame);
  if (overlays.casts.value) drawCasts(pen, frame, pixelOf, sheet.scale);
  drawSelection(pen);
}

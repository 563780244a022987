// The platformer, as the player sees it.

import type { Box, Frame } from "../engine/types";
import { FLAG, ROPE, SOLIDS } from "../game/course";
import { HALF_HEIGHT, HALF_WIDTH } from "../game/hero";
import { hash, roundStep, type Vec3 } from "../math";
import type { Eye, Faces } from "./eye";
import { COLOUR, dot, fill, type Pen, stroke } from "./paint";

const BACK = -2.2;
const FRONT = 0.7;
const ROCK: Faces = { top: "#56748a", side: "#263349", front: "#182133" };
const BOXES = SOLIDS.map(({ left, right, bottom, top }): Box => ({
  min: [left, bottom, BACK],
  max: [right, top, FRONT],
}));

const RIDGES = [
  { z: -150, low: -16, rise: 34, step: 26, colour: "#665a8c" },
  { z: -70, low: -13, rise: 16, step: 13, colour: "#464873" },
  { z: -28, low: -10, rise: 8, step: 6, colour: "#30385c" },
];

export function drawSky(pen: Pen, { rect }: Eye): void {
  const sky = pen.createLinearGradient(0, rect.y, 0, rect.y + rect.height);
  sky.addColorStop(0, "#1b2347");
  sky.addColorStop(0.3, "#4b4a86");
  sky.addColorStop(0.6, "#c48c93");
  pen.fillStyle = sky;
  pen.fillRect(rect.x, rect.y, rect.width, rect.height);
}

function drawRidges(pen: Pen, eye: Eye): void {
  for (const { z, low, rise, step, colour } of RIDGES) {
    const middle = Math.round(eye.camera.position[0] / step);
    const points: Vec3[] = [[(middle - 24) * step, -300, z]];
    for (let peak = middle - 24; peak <= middle + 24; peak++) {
      points.push([peak * step, low + rise * (0.55 * hash(peak + z) + 0.45 * Math.abs(peak % 2)), z]);
    }
    points.push([(middle + 24) * step, -300, z]);
    eye.fillPolygon(pen, points, colour);
  }
}

/** Joints and trees give the eye something to judge the camera's movement by. */
function drawDetail(pen: Pen, eye: Eye, { min, max }: Box, near: number): void {
  const [from, to, top] = [Math.max(min[0], near - 40), Math.min(max[0], near + 40), max[1]];
  pen.beginPath();
  for (let x = 2 * Math.floor(from / 2) + 2; x < to; x += 2) {
    if (eye.camera.position[1] > top)
      eye.line(pen, [
        [x, top, BACK],
        [x, top, FRONT],
      ]);
    eye.line(pen, [
      [x, top, FRONT],
      [x, min[1], FRONT],
    ]);
  }
  for (let y = top - 2; y > min[1] && from < to; y -= 2)
    eye.line(pen, [
      [from, y, FRONT],
      [to, y, FRONT],
    ]);
  stroke(pen, "#ffffff0a");
  pen.beginPath();
  eye.line(pen, [
    [min[0], top, FRONT],
    [max[0], top, FRONT],
  ]);
  stroke(pen, "#8fc4c4", 1.5);
}

function drawTrees(pen: Pen, eye: Eye, near: number): void {
  pen.beginPath();
  for (const { min, max } of BOXES) {
    for (let x = min[0] + 2; x < max[0] - 2; x += 2 + 6 * hash(x)) {
      if (Math.abs(x - near) > 60) continue;
      const [y, height] = [max[1], 1.6 + 2 * hash(3 * x)];
      eye.polygon(pen, [
        [x - height / 4.5, y, BACK],
        [x + height / 4.5, y, BACK],
        [x, y + height, BACK],
      ]);
    }
  }
  fill(pen, "#22384f");
}

function drawProps(pen: Pen, eye: Eye, frame: Frame): void {
  const end: Vec3 = frame.isHanging ? frame.subject : [ROPE.x, ROPE.y - ROPE.length, 0];
  const [x, y] = FLAG;
  pen.beginPath();
  eye.line(pen, [[ROPE.x, ROPE.y + 30, 0], [ROPE.x, ROPE.y, 0], end]);
  eye.line(pen, [
    [x, y, -0.5],
    [x, y + 3.5, -0.5],
  ]);
  stroke(pen, "#e8d5b0", 2);
  for (const knot of [eye.project(end), eye.project([ROPE.x, ROPE.y, 0])])
    if (knot) dot(pen, knot, 4, "#e8d5b0");
  eye.fillPolygon(
    pen,
    [
      [x, y + 3.5, -0.5],
      [x + 1.5, y + 3, -0.5],
      [x, y + 2.5, -0.5],
    ],
    COLOUR.accent,
  );
}

/** A sprite that faces the camera. */
export function drawHero(pen: Pen, eye: Eye, position: Vec3, facing: number): void {
  const at = eye.project(position);
  if (!at) return;
  const scale = Math.max(eye.scale(eye.local(position)[2]), 6);
  pen.save();
  pen.translate(...at);
  pen.rotate(Math.atan2(eye.right[1], eye.up[1]));
  pen.scale(scale * facing, scale);
  pen.beginPath();
  pen.roundRect(-HALF_WIDTH, -HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT, [0.38, 0.38, 0.16, 0.16]);
  fill(pen, COLOUR.accent);
  pen.beginPath();
  pen.roundRect(-0.14, -0.38, 0.48, 0.26, 0.13);
  fill(pen, "#2a1d10");
  dot(pen, [0.04, -0.25], 0.05, "#fff");
  dot(pen, [0.21, -0.25], 0.05, "#fff");
  pen.restore();
}

export function drawCourse(pen: Pen, eye: Eye, frame: Frame): void {
  const near = frame.focus[0];
  drawSky(pen, eye);
  drawRidges(pen, eye);
  drawTrees(pen, eye, near);
  const boxes = eye.farthestFirst(BOXES);
  for (const box of boxes) for (const axis of [0, 1] as const) eye.faces(pen, box, axis, ROCK);
  drawProps(pen, eye, frame);
  drawHero(pen, eye, frame.subject, frame.facing[0] < 0 ? -1 : 1);
  for (const box of boxes) eye.faces(pen, box, 2, ROCK);
  for (const box of boxes) drawDetail(pen, eye, box, near);
}

/** For a trace from another game: a grid, and the way that its subject went. */
export function drawBareStage(pen: Pen, eye: Eye, frame: Frame, path: Vec3[]): void {
  const { x, y, width, height } = eye.rect;
  pen.fillStyle = "#171d30";
  pen.fillRect(x, y, width, height);
  const step = roundStep(40 / eye.scale(Math.max(eye.local(frame.focus)[2], 0.1)));
  const [cx, cy, cz] = frame.focus.map((value) => Math.round(value / step) * step) as Vec3;
  const [reach, floor] = [20 * step, (path[0]?.[1] ?? 0) - HALF_HEIGHT];
  pen.beginPath();
  for (let line = -20; line <= 20; line++) {
    const offset = line * step;
    if (frame.states) {
      eye.line(pen, [
        [cx + offset, cy - reach, 0],
        [cx + offset, cy + reach, 0],
      ]);
      eye.line(pen, [
        [cx - reach, cy + offset, 0],
        [cx + reach, cy + offset, 0],
      ]);
    } else {
      eye.line(pen, [
        [cx + offset, floor, cz - reach],
        [cx + offset, floor, cz + reach],
      ]);
      eye.line(pen, [
        [cx - reach, floor, cz + offset],
        [cx + reach, floor, cz + offset],
      ]);
    }
  }
  stroke(pen, "#ffffff18");
  pen.beginPath();
  eye.line(pen, path);
  stroke(pen, `${COLOUR.accent}70`, 1.5);
  drawHero(pen, eye, frame.subject, frame.facing[0] < 0 ? -1 : 1);
}

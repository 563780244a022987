// What the camera is thinking, drawn over the game.

import type { Box, Frame } from "../engine/types";
import { clamp, type Vec2, type Vec3 } from "../math";
import type { Layout } from "../state/layout";
import type { Eye } from "./eye";
import {
  COLOUR,
  dot,
  fill,
  label,
  type Pen,
  plate,
  polyline,
  reasonColour,
  type Rect,
  shortened,
  STATES,
  stroke,
} from "./paint";

const MOST_LABELS = 12;

/** The camera stands so that its focus is at the base position. `eye` is the steady one. */
export function drawBasePosition(pen: Pen, eye: Eye, frame: Frame): void {
  const at = eye.project(frame.focus);
  if (!at) return;
  const { x, y, width, height } = eye.rect;
  polyline(
    pen,
    [
      [at[0], y],
      [at[0], y + height],
    ],
    "#ffffff55",
    1,
    [2, 5],
  );
  polyline(
    pen,
    [
      [x, at[1]],
      [x + width, at[1]],
    ],
    "#ffffff55",
    1,
    [2, 5],
  );
  const shares = [(at[0] - x) / width, 1 - (at[1] - y) / height].map((share) => share.toFixed(2));
  label(pen, `base ${shares.join(", ")}`, [x + width - 8, at[1] - 9], "#ffffffc0", "right");
}

export function drawGuards(pen: Pen, eye: Eye, { guards, subject }: Frame): void {
  if (!guards) return;
  const { x, y, width, height } = eye.rect;
  const [bottom, top] = guards.heights.map((share) => y + (1 - share) * height) as Vec2;
  const colour = STATES.speed_follow.colour;
  pen.fillStyle = "#00000030";
  pen.fillRect(x, y, width, top - y);
  pen.fillRect(x, bottom, width, y + height - bottom);
  for (const line of [bottom, top])
    polyline(
      pen,
      [
        [x, line],
        [x + width, line],
      ],
      `${colour}b0`,
      1,
      [8, 6],
    );
  label(pen, `guard ${guards.heights[0].toFixed(2)}`, [x + width - 8, bottom - 9], "#ffc79c", "right");
  label(pen, `guard ${guards.heights[1].toFixed(2)}`, [x + width - 8, top + 10], "#ffc79c", "right");
  const [near, far] = guards.distances.map((distance) => distance.toFixed(1));
  const depth = `depth ${eye.local(subject)[2].toFixed(1)}, guards ${near} to ${far}`;
  label(pen, depth, [x + width - 8, y + height - 12], "#ffc79c", "right");
}

export function drawFocus(pen: Pen, eye: Eye, frame: Frame): void {
  const [focus, subject] = [eye.project(frame.focus), eye.project(frame.subject)];
  if (!focus) return;
  if (subject) polyline(pen, [focus, subject], `${COLOUR.camera}a0`, 1.5);
  dot(pen, focus, eye.rect.height < 360 ? 3 : 4, COLOUR.camera);
  stroke(pen, COLOUR.well, 1.5);
}

export function drawStates(pen: Pen, view: Rect, { states }: Frame): void {
  let x = view.x + 8;
  const y = view.y + view.height - 30;
  states?.forEach((state, axis) => {
    const width = state === "speed_follow" ? 108 : 76;
    plate(pen, { x, y, width, height: 22 });
    label(pen, "XYZ".charAt(axis), [x + 8, y + 11], COLOUR.muted);
    dot(pen, [x + 24, y + 11], 3.5, STATES[state].colour);
    label(pen, STATES[state].label, [x + 32, y + 11], COLOUR.text);
    x += width + 4;
  });
}

export function drawReasons(pen: Pen, view: Rect, { reasons, states }: Frame): void {
  let x = view.x + 8;
  const y = view.y + view.height - (states ? 56 : 30);
  for (const reason of reasons) {
    const width = pen.measureText(reason).width + 16;
    plate(pen, { x, y, width, height: 22 });
    label(pen, reason, [x + 8, y + 11], reasonColour(reason));
    x += width + 4;
  }
}

export function drawActions(pen: Pen, view: Rect, { actions }: Frame): void {
  const room = Math.max(Math.floor((view.height - 70) / 24), 1);
  const x = view.x + 8;
  actions.slice(0, room).forEach(({ kind, source, weight }, row) => {
    const y = view.y + 8 + 24 * row;
    const name = kind.replaceAll("_", " ");
    const from =
      row === room - 1 && actions.length > room ? `and ${actions.length - room} more` : shortened(source, 24);
    const indent = 50 + pen.measureText(name).width;
    plate(pen, { x, y, width: indent + pen.measureText(from).width + 8, height: 21 });
    polyline(
      pen,
      [
        [x + 8, y + 11],
        [x + 36, y + 11],
      ],
      COLOUR.rule,
      4,
    );
    polyline(
      pen,
      [
        [x + 8, y + 11],
        [x + 8 + 28 * weight, y + 11],
      ],
      COLOUR.zone,
      4,
    );
    label(pen, name, [x + 44, y + 11], COLOUR.text);
    label(pen, from, [x + indent, y + 11], COLOUR.muted);
  });
}

/** A block where it stands in this frame. */
export function placedBlock(block: Box, index: number, frame: Frame): Box {
  const offset = frame.movedBlocks.find(([moved]) => moved === index)?.[1];
  if (!offset) return block;
  const moved = (corner: Vec3): Vec3 => [corner[0] + offset[0], corner[1] + offset[1], corner[2] + offset[2]];
  return { min: moved(block.min), max: moved(block.max) };
}

/** Zones, blocks and rooms, where they cut the subject's plane. */
export function drawLevel(pen: Pen, eye: Eye, frame: Frame, scene: Layout): void {
  const [x, y, z] = frame.focus;
  const reach = (1.2 * eye.rect.width) / eye.scale(Math.max(eye.local(frame.focus)[2], 1));
  const labels: [string, Vec2, string][] = [];
  const outline = ({ min, max }: Box, name: string, colour: string): void => {
    if (max[0] < x - reach || min[0] > x + reach || max[1] < y - reach || min[1] > y + reach) return;
    const [left, right] = [Math.max(min[0], x - reach), Math.min(max[0], x + reach)];
    const [bottom, top] = [Math.max(min[1], y - reach), Math.min(max[1], y + reach)];
    eye.polygon(pen, [
      [left, bottom, z],
      [right, bottom, z],
      [right, top, z],
      [left, top, z],
    ]);
    const at = labels.length < MOST_LABELS ? eye.project([left, top, z]) : null;
    const { rect } = eye;
    if (!at || at[0] < rect.x || at[0] > rect.x + rect.width || at[1] > rect.y + rect.height) return;
    labels.push([name, [at[0] + 6, clamp(at[1] + 12, rect.y + 0.22 * rect.height, Infinity)], colour]);
  };
  const finish = (colour: string): void => {
    fill(pen, `${colour}10`);
    stroke(pen, `${colour}80`);
    pen.beginPath();
  };

  pen.beginPath();
  for (const zone of scene.zones) if (!zone.until) outline(zone, zone.name, COLOUR.zone);
  finish(COLOUR.zone);
  for (const zone of scene.zones) {
    if (!zone.until) continue;
    outline(zone, zone.name, COLOUR.pair);
    outline(zone.until, `until: ${zone.name}`, COLOUR.pair);
  }
  finish(COLOUR.pair);
  scene.blocks.forEach((block, index) => outline(placedBlock(block, index, frame), block.name, COLOUR.block));
  finish(COLOUR.block);
  for (const { corners, upright } of scene.rooms)
    eye.polygon(
      pen,
      corners.map((corner) => corner.with(3 - upright, upright === 1 ? z : y) as Vec3),
    );
  stroke(pen, `${COLOUR.room}c0`, 1.5);
  for (const [name, at, colour] of labels) label(pen, shortened(name, 24), at, colour);
}

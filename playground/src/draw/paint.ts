// Colours and small marks that every canvas shares.

import type { AxisState } from "../engine/types";
import type { Vec2 } from "../math";

export type Pen = CanvasRenderingContext2D;

/** In CSS pixels. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const COLOUR = {
  well: "#0c0f15",
  grid: "#ffffff0f",
  rule: "#ffffff30",
  text: "#e7eaf0",
  muted: "#98a2b5",
  accent: "#ffb454",
  camera: "#7cc7ff",
  zone: "#5fd4b0",
  pair: "#b9a2ff",
  block: "#ff8585",
  rail: "#f2dc72",
  room: "#f49ad1",
};

export const STATES: Record<AxisState, { label: string; colour: string }> = {
  stay: { label: "Stay", colour: "#8b95a9" },
  bind: { label: "Bind", colour: "#56b4e9" },
  follow: { label: "Follow", colour: "#3cc79b" },
  speed_follow: { label: "SpeedFollow", colour: "#f0883e" },
};

/** Those after which a jolt is likely stand out. */
export function reasonColour(reason: string): string {
  return ["cut", "pop", "push", "abrupt"].includes(reason) ? COLOUR.block : COLOUR.pair;
}

export const FONT = "500 11px Inter, system-ui, sans-serif";

export function label(
  pen: Pen,
  text: string,
  [x, y]: Vec2,
  colour: string,
  align: CanvasTextAlign = "left",
): void {
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.fillText(text, x, y);
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, Math.max(most - 1, 0))}…` : text;
}

export function stroke(pen: Pen, colour: string, width = 1, dash: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke();
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function polyline(pen: Pen, points: Vec2[], colour: string, width = 1, dash: number[] = []): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  stroke(pen, colour, width, dash);
}

export function dot(pen: Pen, [x, y]: Vec2, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  fill(pen, colour);
}

/** Something to drag. */
export function grip(pen: Pen, at: Vec2, colour: string, isChosen = false): void {
  dot(pen, at, isChosen ? 5.5 : 4, isChosen ? colour : COLOUR.well);
  stroke(pen, isChosen ? COLOUR.text : colour, 1.5);
}

/** A dark plate to write on. */
export function plate(pen: Pen, { x, y, width, height }: Rect): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, 6);
  fill(pen, "#0c0f15c0");
}

export function clipped(pen: Pen, { x, y, width, height }: Rect, draw: () => void): void {
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  draw();
  pen.restore();
}

/** The largest rectangle of this aspect in the middle of `room`. */
export function fitted(room: Rect, aspect: number): Rect {
  const width = Math.floor(Math.min(room.width, room.height * aspect));
  const height = Math.floor(width / aspect);
  const [x, y] = [room.x + (room.width - width) / 2, room.y + (room.height - height) / 2];
  return { x: Math.round(x), y: Math.round(y), width, height };
}

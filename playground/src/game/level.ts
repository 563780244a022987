// What the page needs of a game. All of it is in metres.

import type { Eye } from "../draw/eye";
import type { Pen } from "../draw/paint";
import type { Frame, Report } from "../engine/types";
import type { Vec2, Vec3 } from "../math";
import type { Faults } from "./game";

export interface Turn {
  realDt: number;
  timeScale: number;
  isAutoplaying: boolean;
  faults: Faults;
  /** The last one, by which the player steers. */
  frame?: Frame;
}

export interface Hands {
  /** Whether the key is one of the game's. */
  press(event: KeyboardEvent): boolean;
  release(event: KeyboardEvent): void;
  releaseAll(): void;
  /** Whether a gamepad has just been touched. */
  poll(): boolean;
  /** Pixels right and up, and notches of the wheel, in a game that takes them. */
  point?(drag: Vec2, zoom: number): void;
}

export interface Level {
  readonly controls: Hands;
  readonly instructions: string;
  advance(turn: Turn): Report;
  respawn(): void;
  restart(): void;
  /** Stands the hero on the ground nearest to a point. */
  visit(point: Vec3): void;
  draw(pen: Pen, eye: Eye, frame: Frame): void;
  /** Seen along Z or down Y, with a pen whose coordinates are X and the `upright` axis. */
  drawPlan(pen: Pen, upright: 1 | 2, pixel: number): void;
}

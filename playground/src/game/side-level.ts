// The platformer, as a level of the page.

import { polyline } from "../draw/paint";
import { drawCourse } from "../draw/world";
import { autoplay } from "./autoplay";
import { Controls } from "./controls";
import { ROPE, SOLIDS } from "./course";
import { Game } from "./game";
import type { Level } from "./level";

const [game, controls] = [new Game(), new Controls()];

export const sideLevel: Level = {
  controls,
  instructions: "Left and right run, and the space bar jumps.",
  advance: ({ realDt, timeScale, isAutoplaying, faults }) =>
    game.advance(realDt, timeScale, isAutoplaying ? autoplay : () => controls.take(), faults),
  respawn: () => game.respawn(),
  restart: () => game.restart(),
  visit: ([x]) => game.visit(x),
  draw: drawCourse,
  drawPlan(pen, upright, pixel) {
    pen.fillStyle = "#222c3f";
    for (const { left, right, bottom, top } of SOLIDS) {
      const [low, high] = upright === 1 ? [bottom, top] : [-2, 1];
      pen.fillRect(left, low, right - left + pixel / 2, high - low);
    }
    if (upright === 1)
      polyline(
        pen,
        [
          [ROPE.x, ROPE.y],
          [ROPE.x, ROPE.y - ROPE.length],
        ],
        "#46536e",
        2 * pixel,
      );
  },
};

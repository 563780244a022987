// The camera's casts. They run along its own line of sight, so they are shown from above.

import type { Frame } from "../engine/types";
import type { Level } from "../game/level";
import { between, gap, sum, type Vec2, type Vec3 } from "../math";
import { Eye } from "./eye";
import { clipped, COLOUR, dot, label, type Pen, polyline, type Rect, stroke } from "./paint";

/** In metres: how much of the level shows, and above where it is cut away. */
const SPAN = 14;
const CUT = 2.2;

/** `scale` is the pixels to a unit. */
export function drawCasts(
  pen: Pen,
  { casts }: Frame,
  pixelOf: (point: Vec3) => Vec2 | null,
  scale: number,
): void {
  for (const { from, to, radius, hit } of casts) {
    const [start, end] = [from, hit === null ? to : between(from, to, hit / (gap(from, to) || 1))].map(
      pixelOf,
    );
    if (!start || !end) continue;
    const colour = hit === null ? COLOUR.zone : COLOUR.block;
    polyline(pen, [start, end], colour);
    dot(pen, end, Math.max(radius * scale, 1.5), `${colour}40`);
    stroke(pen, colour);
  }
}

/** In a corner of the view. `frame` is in metres. */
export function drawCastsFromAbove(pen: Pen, view: Rect, frame: Frame, level: Level): void {
  const size = Math.round(0.48 * view.height);
  const rect = { x: view.x + view.width - size - 8, y: view.y + 8, width: size, height: size };
  const position = sum(frame.subject, [0, CUT, 0]);
  const eye = new Eye(
    { position, rotation: [-Math.SQRT1_2, 0, 0, Math.SQRT1_2], height: SPAN, aspect: 1, orthographic: true },
    rect,
  );
  const pixelOf = ([x, , z]: Vec3): Vec2 => eye.project([x, frame.subject[1], z]) ?? [0, 0];
  clipped(pen, rect, () => {
    level.draw(pen, eye, frame);
    pen.save();
    pen.transform(size / SPAN, 0, 0, size / SPAN, ...pixelOf([0, 0, 0]));
    level.drawPlan(pen, 2, SPAN / size);
    pen.restore();
    drawCasts(pen, frame, pixelOf, eye.scale(1));
    dot(pen, pixelOf(frame.steady.position), 4, COLOUR.camera);
    label(pen, `${frame.casts.length} casts, from above`, [rect.x + 8, rect.y + 12], COLOUR.text);
  });
  pen.beginPath();
  pen.rect(rect.x, rect.y, size, size);
  stroke(pen, COLOUR.well, 2);
}

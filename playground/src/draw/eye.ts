// Projects the world through a camera onto a 2D canvas.

import type { Box, Camera } from "../engine/types";
import { between, type Vec2, type Vec3 } from "../math";
import { fill, type Pen, type Rect } from "./paint";

const NEAR = 0.05;

export interface Faces {
  top: string;
  side: string;
  front: string;
}

export class Eye {
  readonly right: Vec3;
  readonly up: Vec3;
  readonly ahead: Vec3;

  constructor(
    readonly camera: Camera,
    readonly rect: Rect,
  ) {
    const [x, y, z, w] = camera.rotation;
    this.right = [1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)];
    this.up = [2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)];
    this.ahead = [-2 * (x * z + w * y), -2 * (y * z - w * x), 2 * (x * x + y * y) - 1];
  }

  /** How far right of the camera a point is, how far above, and how far ahead. */
  local(point: Vec3): Vec3 {
    const { right, up, ahead, camera } = this;
    const x = point[0] - camera.position[0];
    const y = point[1] - camera.position[1];
    const z = point[2] - camera.position[2];
    return [
      x * right[0] + y * right[1] + z * right[2],
      x * up[0] + y * up[1] + z * up[2],
      x * ahead[0] + y * ahead[1] + z * ahead[2],
    ];
  }

  /** Pixels to a world unit at a depth. */
  scale(depth: number): number {
    return this.rect.height / (this.camera.height * (this.camera.orthographic ? 1 : depth));
  }

  /** Nothing for a point behind the camera. */
  project(point: Vec3): Vec2 | null {
    const local = this.local(point);
    return local[2] < NEAR ? null : this.pixel(local);
  }

  /** The corners of the view at a depth, in the world. */
  corners(depth: number): Vec3[] {
    const { position, height, aspect, orthographic } = this.camera;
    const half = (height * (orthographic ? 1 : depth)) / 2;
    const signs: Vec2[] = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ];
    return signs.map(([across, high]) => {
      const along = (axis: 0 | 1 | 2): number =>
        position[axis] +
        this.ahead[axis] * depth +
        (this.right[axis] * across * aspect + this.up[axis] * high) * half;
      return [along(0), along(1), along(2)];
    });
  }

  /** Adds the part of a polygon that is ahead of the camera to the path. */
  polygon(pen: Pen, points: Vec3[]): void {
    const locals = points.map((point) => this.local(point));
    if (this.isOutOfSight(locals)) return;
    const seen: Vec2[] = [];
    let last = locals.at(-1);
    for (const local of locals) {
      if (last && last[2] < NEAR !== local[2] < NEAR) seen.push(this.crossing(last, local));
      if (local[2] >= NEAR) seen.push(this.pixel(local));
      last = local;
    }
    const end = seen.at(-1);
    if (end) pen.moveTo(end[0], end[1]);
    for (const at of seen) pen.lineTo(at[0], at[1]);
  }

  /** Adds the part of a line that is ahead of the camera to the path. */
  line(pen: Pen, points: Vec3[]): void {
    let last: Vec3 | undefined;
    for (const point of points) {
      const local = this.local(point);
      if (last && Math.max(last[2], local[2]) >= NEAR) {
        pen.moveTo(...(last[2] < NEAR ? this.crossing(last, local) : this.pixel(last)));
        pen.lineTo(...(local[2] < NEAR ? this.crossing(last, local) : this.pixel(local)));
      }
      last = local;
    }
  }

  fillPolygon(pen: Pen, points: Vec3[], colour: string): void {
    pen.beginPath();
    this.polygon(pen, points);
    fill(pen, colour);
  }

  /** Paints those of a box's faces across `axis` that are turned to the camera. */
  faces(pen: Pen, { min, max }: Box, axis: 0 | 1 | 2, colours: Faces): void {
    const from = this.camera.orthographic ? -this.ahead[axis] * 1e9 : this.camera.position[axis];
    if (from >= min[axis] && from <= max[axis]) return;
    const isHigh = from > max[axis];
    const at = (isHigh ? max : min)[axis];
    const [[x0, y0, z0], [x1, y1, z1]] = [min, max];
    if (axis === 0) {
      this.fillPolygon(
        pen,
        [
          [at, y0, z0],
          [at, y1, z0],
          [at, y1, z1],
          [at, y0, z1],
        ],
        colours.side,
      );
    } else if (axis === 1) {
      this.fillPolygon(
        pen,
        [
          [x0, at, z0],
          [x1, at, z0],
          [x1, at, z1],
          [x0, at, z1],
        ],
        isHigh ? colours.top : colours.side,
      );
    } else {
      this.fillPolygon(
        pen,
        [
          [x0, y0, at],
          [x1, y0, at],
          [x1, y1, at],
          [x0, y1, at],
        ],
        colours.front,
      );
    }
  }

  /** Sorts things from the farthest box to the nearest, the order in which to paint them. */
  farthestFirst<Thing extends Box>(things: Thing[]): Thing[] {
    const [x, y, z] = this.camera.position;
    const gap = (at: number, low: number, high: number): number => Math.max(low - at, at - high, 0);
    const distance = ({ min, max }: Box): number =>
      gap(x, min[0], max[0]) + gap(y, min[1], max[1]) + gap(z, min[2], max[2]);
    return things.toSorted((a, b) => distance(b) - distance(a));
  }

  private crossing(a: Vec3, b: Vec3): Vec2 {
    return this.pixel(between(a, b, (NEAR - a[2]) / (b[2] - a[2])));
  }

  /** Whether all of these local points are past the same side of the view. */
  private isOutOfSight(locals: Vec3[]): boolean {
    const { height, orthographic } = this.camera;
    const aspect = this.rect.width / this.rect.height;
    const half = (local: Vec3): number => 0.51 * height * aspect * (orthographic ? 1 : local[2]);
    return (
      locals.every((local) => local[0] > half(local)) || locals.every((local) => local[0] < -half(local))
    );
  }

  private pixel(local: Vec3): Vec2 {
    const { x, y, width, height } = this.rect;
    const scale = this.scale(local[2]);
    return [x + width / 2 + local[0] * scale, y + height / 2 - local[1] * scale];
  }
}

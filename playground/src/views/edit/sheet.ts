// The part of the level that the map shows, and how it lies on the canvas.

import { computed, signal } from "@preact/signals";
import type { Rect } from "../../draw/paint";
import type { Box } from "../../engine/types";
import { clamp, roundStep, scaled, type Vec2, type Vec3 } from "../../math";
import { world } from "../../state/level";
import { unitsPerMetre } from "../../state/scene";

/** The world's axis that runs up the map: Y as seen from the side, or Z as seen from above. */
export const upright = signal<1 | 2>(1);
export const isFollowing = signal(true);

class Sheet {
  centre: Vec3 = [30, 6, 3];
  /** Pixels to a world unit. */
  scale = 8;
  room: Rect = { x: 0, y: 0, width: 1, height: 1 };

  /** From above, +Z points down the page, towards the camera. */
  get rise(): number {
    return upright.value === 1 ? 1 : -1;
  }

  /** What a drag snaps to. */
  get gridStep(): number {
    return roundStep(3 / this.scale);
  }

  flat(point: Vec3): Vec2 {
    return [point[0], point[upright.value]];
  }

  pixel([x, y]: Vec2): Vec2 {
    const { centre, scale, room } = this;
    return [
      room.width / 2 + (x - centre[0]) * scale,
      room.height / 2 - (y - centre[upright.value]) * scale * this.rise,
    ];
  }

  world([x, y]: Vec2): Vec2 {
    const { centre, scale, room } = this;
    return [
      centre[0] + (x - room.width / 2) / scale,
      centre[upright.value] - ((y - room.height / 2) / scale) * this.rise,
    ];
  }

  /** Cut off just outside the canvas, since a box may be unbounded. Nothing if it is out of sight. */
  rect({ min, max }: Box): Rect | null {
    // This runs for every box in every frame, so it makes no arrays.
    const { centre, scale, room } = this;
    const left = room.width / 2 + (min[0] - centre[0]) * scale;
    const right = room.width / 2 + (max[0] - centre[0]) * scale;
    if (right < 0 || left > room.width) return null;
    const isSideOn = upright.value === 1;
    const top = room.height / 2 + (isSideOn ? centre[1] - max[1] : min[2] - centre[2]) * scale;
    const bottom = room.height / 2 + (isSideOn ? centre[1] - min[1] : max[2] - centre[2]) * scale;
    if (bottom < 0 || top > room.height) return null;
    const x = Math.max(left, -20);
    const y = Math.max(top, -20);
    return {
      x,
      y,
      width: Math.min(right, room.width + 20) - x,
      height: Math.min(bottom, room.height + 20) - y,
    };
  }

  /** Moves the map so that a world point lies under a pixel. */
  pin(point: Vec2, pixel: Vec2): void {
    const under = this.world(pixel);
    this.centre[0] += point[0] - under[0];
    this.centre[upright.value] += point[1] - under[1];
  }

  zoom(factor: number, about: Vec2 = [this.room.width / 2, this.room.height / 2]): void {
    const point = this.world(about);
    this.scale = clamp(this.scale * factor, 0.001, 2000);
    this.pin(point, about);
  }

  /** Centres on what is finite of these points, and zooms out if they do not fit; with `closeIn`, also in. */
  show(points: Vec3[], closeIn = false): void {
    isFollowing.value = false;
    const spans = ([0, 1, 2] as const).map((axis) => {
      const values = points.map((point) => point[axis]).filter((value) => Math.abs(value) <= 1e9);
      if (values.length === 0) return 0;
      const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
      this.centre[axis] = (low + high) / 2;
      return high - low;
    }) as Vec3;
    const fit = Math.min(
      (0.94 * this.room.width) / spans[0],
      (0.84 * this.room.height) / spans[upright.value],
    );
    this.scale = clamp(Math.min(fit, closeIn ? 40 : this.scale), 0.001, 2000);
  }
}

export const sheet = new Sheet();

// In another unit it shows the same part of the level.
let unit = 1;
unitsPerMetre.subscribe((next) => {
  [sheet.centre, sheet.scale, unit] = [scaled(sheet.centre, next / unit), (sheet.scale * unit) / next, next];
});

computed(() => world.value !== null).subscribe((isDeep) => {
  [upright.value, isFollowing.value] = [isDeep ? 2 : 1, true];
});

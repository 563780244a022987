// What the page needs to know of a world's triangles.

import { Box3, Triangle, Vector3 } from "three";
import type { Vec3 } from "../math";

/** More would make the map slow. */
const MOST_PLAN_TRIANGLES = 20_000;

export class WorldMesh {
  readonly bounds: Box3;
  private readonly plans = new Map<number, Path2D>();

  /** Nine numbers for each triangle, in metres. */
  constructor(readonly corners: Float32Array) {
    this.bounds = new Box3().setFromArray(corners);
  }

  /** The middle of the largest level triangle, as a place to stand. */
  widestFloor(): Vec3 {
    const best = { area: -1, middle: new Vector3() };
    for (const [triangle, normal] of this.triangles()) {
      const area = triangle.getArea() * normal.y ** 8;
      if (area <= best.area) continue;
      best.area = area;
      triangle.getMidpoint(best.middle);
    }
    return best.middle.toArray();
  }

  /** The faces that a map sees edge on, along X and the `upright` axis. */
  plan(upright: 1 | 2): Path2D {
    const path = this.plans.get(upright) ?? new Path2D();
    let room = this.plans.has(upright) ? 0 : MOST_PLAN_TRIANGLES;
    this.plans.set(upright, path);
    for (const [{ a, b, c }, normal] of this.triangles()) {
      if (room === 0) break;
      if (Math.abs(normal.getComponent(3 - upright)) > 0.3) continue;
      room--;
      path.moveTo(c.x, c.getComponent(upright));
      for (const corner of [a, b, c]) path.lineTo(corner.x, corner.getComponent(upright));
    }
    return path;
  }

  /** Each with its normal. Both are overwritten by the next. */
  private *triangles(): Generator<[Triangle, Vector3]> {
    const [triangle, normal] = [new Triangle(), new Vector3()];
    for (let at = 0; at < this.corners.length; at += 9) {
      [triangle.a, triangle.b, triangle.c].forEach((corner, index) =>
        corner.fromArray(this.corners, at + 3 * index),
      );
      yield [triangle, triangle.getNormal(normal)];
    }
  }
}

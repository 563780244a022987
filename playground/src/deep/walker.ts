// The 3D hero's physics, in fixed ticks. It knows the world only by casts, so it can walk in any mesh.

import type { Motion } from "../engine/types";
import { clamp, sum, type Vec2, type Vec3 } from "../math";
import { FERRY } from "./village";

export const TICK = 1 / 120;
export const RADIUS = 0.35;
export const HEIGHT = 1.8;

const RUN_SPEED = 5.5;
const GRAVITY = 24;
const JUMP_SPEED = 8;
/** He walks up and down anything this low. */
const STEP = 0.45;
const SKIN = 0.01;
const SOLE = 0.25;

/** How far a ball can go; `Infinity` if all the way. */
export type Sweep = (from: Vec3, by: Vec3, radius: number) => number;

export interface Wish {
  /** Along X and Z, at most 1 long. */
  run: Vec2;
  jump: boolean;
  /** What he keeps facing. */
  target?: Vec3;
}

/** His position is at his feet. */
export class Walker {
  velocity: Vec3 = [0, 0, 0];
  /** From +X towards +Z. */
  heading = -Math.PI / 2;
  motion: Motion = "ground";
  /** It lasts through a hop. */
  isRiding = false;

  constructor(public position: Vec3) {}

  /** `ferry` is where its deck was before this tick, and is after it. */
  tick(wish: Wish, sweep: Sweep, ferry?: [Vec3, Vec3]): void {
    const { velocity } = this;
    if (this.isRiding && ferry)
      this.position = this.position.map(
        (own, axis) => own + (ferry[1][axis] ?? 0) - (ferry[0][axis] ?? 0),
      ) as Vec3;
    const grip = (this.motion === "ground" ? 40 : 15) * TICK;
    for (const [axis, run] of [
      [0, wish.run[0]],
      [2, wish.run[1]],
    ] as const) {
      velocity[axis] += clamp(run * RUN_SPEED - velocity[axis], -grip, grip);
      this.move(axis, [STEP + RADIUS, HEIGHT - RADIUS], sweep);
    }
    if (wish.jump && this.motion === "ground") [velocity[1], this.motion] = [JUMP_SPEED, "jump"];
    velocity[1] = Math.max(velocity[1] - GRAVITY * TICK, -30);
    if (velocity[1] > 0) this.move(1, [HEIGHT - RADIUS], sweep);
    else this.fall(sweep, ferry?.[1]);
    this.turn(wish);
  }

  /** As balls at these heights. */
  private move(axis: 0 | 1 | 2, heights: number[], sweep: Sweep): void {
    const [way, wanted] = [Math.sign(this.velocity[axis]), Math.abs(this.velocity[axis]) * TICK];
    if (way === 0) return;
    const by = [0, 0, 0].with(axis, way * (wanted + SKIN)) as Vec3;
    const room =
      Math.min(...heights.map((height) => sweep(sum(this.position, [0, height, 0]), by, RADIUS))) - SKIN;
    this.position = this.position.with(axis, this.position[axis] + way * clamp(room, 0, wanted)) as Vec3;
    if (room < wanted) this.velocity[axis] = 0;
  }

  private fall(sweep: Sweep, deck?: Vec3): void {
    const [x, y, z] = this.position;
    const drop = -this.velocity[1] * TICK;
    const reach = this.motion === "ground" ? STEP : drop;
    const ground = y + STEP - sweep([x, y + STEP + SOLE, z], [0, -STEP - reach, 0], SOLE);
    const isOverDeck =
      deck && Math.max(Math.abs(x - deck[0]), Math.abs(z - deck[2])) < FERRY.halfWidth + SOLE;
    const top = isOverDeck && deck[1] <= y + STEP && deck[1] >= y - reach ? deck[1] : -Infinity;
    const floor = Math.max(ground, top);
    if (floor > -Infinity) {
      [this.position, this.velocity[1], this.motion, this.isRiding] = [
        [x, floor, z],
        0,
        "ground",
        top > ground,
      ];
    } else {
      [this.position, this.motion] = [[x, y - drop, z], this.motion === "ground" ? "air" : this.motion];
      this.isRiding &&= isOverDeck === true;
    }
  }

  private turn({ run, target }: Wish): void {
    const [x, z] = target ? [target[0] - this.position[0], target[2] - this.position[2]] : run;
    if (x === 0 && z === 0) return;
    const off = Math.atan2(z, x) - this.heading;
    this.heading += 12 * TICK * Math.atan2(Math.sin(off), Math.cos(off));
  }
}

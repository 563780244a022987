// Runs the hero at any frame rate, and reports it as an engine would.

import type { Report } from "../engine/types";
import { mix, type Vec2 } from "../math";
import { abyssAt, CHECKPOINTS, FLAG, ROPE, SOLIDS } from "./course";
import { type Buttons, HALF_HEIGHT, HALF_WIDTH, Hero, TICK } from "./hero";

export interface Faults {
  jitter: boolean;
  pops: boolean;
}

const JITTER = 0.06;
const POP = 1.2;
const POP_SECONDS = 1.5;

export function jitter(faults: Faults): number {
  return faults.jitter ? JITTER * (2 * Math.random() - 1) : 0;
}

/** How far the position has leapt at a time, if there is room. */
export function popAt(t: number, faults: Faults): number {
  return faults.pops ? POP * (Math.floor(t / POP_SECONDS) % 2) : 0;
}

function roomAhead(x: number, y: number): number {
  const level = SOLIDS.filter(
    ({ left, bottom, top }) => left >= x && bottom < y + HALF_HEIGHT && top > y - HALF_HEIGHT + 1e-6,
  );
  return Math.max(Math.min(...level.map(({ left }) => left - x - HALF_WIDTH)), 0);
}

export class Game {
  hero = new Hero(CHECKPOINTS[0]);
  private checkpoint = CHECKPOINTS[0];
  private before: Vec2 = [this.hero.x, this.hero.y];
  private owed = 0;
  private t = 0;
  private isCut = true;

  restart(): void {
    this.checkpoint = CHECKPOINTS[0];
    this.respawn();
  }

  respawn(): void {
    this.place(this.checkpoint);
  }

  /** Stands the hero on the ground nearest to `x`. */
  visit(x: number): void {
    const floors = SOLIDS.slice(1, -1).map(({ left, right, top }): Vec2 => {
      return [Math.min(Math.max(x, left + 0.5), right - 0.5), top];
    });
    floors.sort((a, b) => Math.abs(a[0] - x) - Math.abs(b[0] - x) || b[1] - a[1]);
    this.place(floors[0] ?? this.checkpoint);
  }

  advance(realDt: number, timeScale: number, player: (hero: Hero) => Buttons, faults: Faults): Report {
    this.t += realDt;
    // A scene may ask for a thousand times the speed, which no frame has time for.
    const gameDt = Math.min(realDt * timeScale, 2);
    for (this.owed += gameDt; this.owed >= TICK; this.owed -= TICK) this.tick(player(this.hero));

    const { hero, before } = this;
    const share = this.owed / TICK;
    const [x, y] = [mix(before[0], hero.x, share), mix(before[1], hero.y, share)];
    const pop = Math.min(popAt(this.t, faults), roomAhead(x, y));
    const cut = this.isCut;
    this.isCut = false;
    return {
      t: this.t,
      position: [x + jitter(faults) + pop, y + jitter(faults), 0],
      motion: hero.motion,
      anchor: hero.motion === "hang" ? [ROPE.x, ROPE.y - ROPE.length, 0] : null,
      facing: [hero.facing, 0, 0],
      gameDt: gameDt === realDt ? null : gameDt,
      cut,
    };
  }

  private tick(buttons: Buttons): void {
    const { hero } = this;
    this.before = [hero.x, hero.y];
    hero.tick(buttons);
    if (hero.motion === "ground") {
      this.checkpoint = CHECKPOINTS.findLast(([x]) => x <= hero.x) ?? this.checkpoint;
    }
    if (hero.y < abyssAt(hero.x)) this.respawn();
    else if (hero.x > FLAG[0]) this.restart();
  }

  private place(feet: Vec2): void {
    this.hero = new Hero(feet);
    this.before = [this.hero.x, this.hero.y];
    this.isCut = true;
  }
}

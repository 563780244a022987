// Runs the 3D hero at any frame rate, and reports him as an engine would.

import { Eye } from "../draw/eye";
import type { Report } from "../engine/types";
import { jitter, popAt } from "../game/game";
import type { Turn } from "../game/level";
import { between, gap, scaled, sum, type Vec2, type Vec3 } from "../math";
import { DeepControls } from "./controls";
import { ferryAt, TOUR } from "./village";
import { HEIGHT, RADIUS, type Sweep, TICK, Walker, type Wish } from "./walker";

const CHEST: Vec3 = [0, 1.2, 0];
/** In seconds. */
const PATIENCE = 15;

export interface Grounds {
  sweep: Sweep;
  start: Vec3;
  dummy: Vec3;
  /** A fall ends here. */
  abyss: number;
  /** Only the village has a ferry and a tour. */
  isVillage: boolean;
}

export class DeepGame {
  readonly controls = new DeepControls();
  private walker = new Walker([0, 0, 0]);
  private before: Vec3 = [0, 0, 0];
  private owed = 0;
  private t = 0;
  private gameT = 0;
  private isCut = true;
  private tour = { stop: 0, seconds: 0 };

  constructor(private readonly grounds: Grounds) {
    this.place(grounds.start);
  }

  place(feet: Vec3): void {
    [this.walker, this.before, this.isCut] = [new Walker(feet), feet, true];
    this.tour = { stop: 0, seconds: 0 };
  }

  advance(turn: Turn): Report {
    const { controls, grounds } = this;
    this.t += turn.realDt;
    const gameDt = Math.min(turn.realDt * turn.timeScale, 2);
    for (this.owed += gameDt; this.owed >= TICK; this.owed -= TICK) {
      this.tick(turn.isAutoplaying ? this.autoplay() : this.wish(turn));
    }

    const { walker, isCut: cut } = this;
    const feet = between(this.before, walker.position, this.owed / TICK);
    const pop = popAt(this.t, turn.faults);
    const room = pop && Math.min(pop, grounds.sweep(sum(feet, [0, HEIGHT / 2, 0]), [pop, 0, 0], RADIUS));
    const deck = (ticks: number): Vec3 => ferryAt(this.gameT + this.owed + (ticks - 1) * TICK);
    const [{ drag, zoom }, dummy] = [controls, sum(grounds.dummy, CHEST)];
    this.isCut = false;
    // A step of no time turns nothing.
    if (turn.realDt > 0) [controls.drag, controls.zoom] = [[0, 0], 0];
    return {
      t: this.t,
      position: sum(feet, [jitter(turn.faults) + room, jitter(turn.faults), jitter(turn.faults)]),
      motion: walker.motion,
      anchor: null,
      facing: [Math.cos(walker.heading), 0, Math.sin(walker.heading)],
      gameDt: gameDt === turn.realDt ? null : gameDt,
      cut,
      carrier: walker.isRiding ? scaled(sum(deck(0.5), scaled(deck(-0.5), -1)), 1 / TICK) : undefined,
      targets: [controls.isLocked ? dummy : null, dummy, grounds.isVillage ? deck(0) : null],
      drag,
      stick: controls.look,
      zoom,
    };
  }

  private tick(wish: Wish): void {
    const { walker, grounds, controls } = this;
    const ferry: [Vec3, Vec3] = [ferryAt(this.gameT), ferryAt((this.gameT += TICK))];
    this.before = walker.position;
    walker.tick(
      { ...wish, target: controls.isLocked ? grounds.dummy : undefined },
      grounds.sweep,
      grounds.isVillage ? ferry : undefined,
    );
    if (walker.position[1] < grounds.abyss) this.place(grounds.start);
  }

  /** The stick is measured from the way that the camera faces. */
  private wish({ frame }: Turn): Wish {
    const { run, jump } = this.controls;
    this.controls.jump = false;
    const [x, , z] = frame ? new Eye(frame.steady, { x: 0, y: 0, width: 1, height: 1 }).right : [1, 0, 0];
    const length = Math.hypot(x, z) || 1;
    return { run: [(run[0] * x + run[1] * z) / length, (run[0] * z - run[1] * x) / length], jump };
  }

  private autoplay(): Wish {
    const [still, stop] = [{ run: [0, 0] as Vec2, jump: false }, TOUR[this.tour.stop]];
    if (!this.grounds.isVillage) return still;
    if (!stop || (this.tour.seconds += TICK) > PATIENCE) {
      this.place(this.grounds.start);
      return still;
    }
    const [x, , z] = this.walker.position;
    const [deck, distance] = [ferryAt(this.gameT), gap(stop.at, [x, z])];
    this.controls.isLocked = stop.locksOn ?? false;
    const isAboard = this.walker.isRiding && stop.waitsFor && gap([deck[0], deck[2]], [x, z]) < 0.6;
    if (distance > 0.5 && !isAboard)
      return { run: [(stop.at[0] - x) / distance, (stop.at[1] - z) / distance], jump: false };
    const isDocked = (later: number): boolean =>
      !stop.waitsFor || gap(stop.waitsFor, ferryAt(this.gameT + later)) < 0.1;
    if (isDocked(0) && isDocked(1)) this.tour = { stop: this.tour.stop + 1, seconds: 0 };
    return still;
  }
}

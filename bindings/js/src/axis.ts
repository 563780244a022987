import { toName, toNumber } from "./enums.js";
import { AxisState, Law, AxisTrackerReadingLayout, AxisSettingsLayout } from "./generated/header.js";
import { Block, call, scoped, scratch, struct, wasm } from "./module.js";
import { readFloat, readUint, writeFloat, writeUint } from "./values.js";

/** How a tracker moves. The defaults are a runner's. */
export interface AxisSettings {
  /** The equation of motion; `spring` unless given. A change blends. */
  law?: Law;
  /** In 1/s; 5 unless given. Following lags by the goal's speed over it. */
  rate?: number;
  /** The angular frequency of the spring that binds, in 1/s; 20 unless given. */
  bindRate?: number;
  /** For the glide law: how much of the axis is in view, in world units; 20 unless given. */
  view?: number;
}

/** Tracks a goal along one axis. A runner is three of them and the rules that choose their states. */
export class AxisTracker {
  readonly #block = new Block(wasm().gentlecam_axis_tracker_size());

  /** At rest on `position`. */
  constructor(position: number) {
    call(wasm().gentlecam_axis_tracker_init, this.#block.address, this.#block.size, position);
  }

  /** Where it is, in world units. */
  get position(): number {
    return this.#read(AxisTrackerReadingLayout.position, readFloat);
  }

  /** In units per second. */
  get velocity(): number {
    return this.#read(AxisTrackerReadingLayout.velocity, readFloat);
  }

  /** The state of its last step. */
  get state(): AxisState {
    return toName(AxisState, this.#read(AxisTrackerReadingLayout.state, readUint));
  }

  /** Moves while the goal travels in a straight line, and returns the new position. */
  step(settings: AxisSettings, state: AxisState, goal: number, goalVelocity: number, dt: number): number {
    const { law = "spring", rate = 5, bindRate = 20, view = 20 } = settings;
    return scoped((module) => {
      const [given, position] = [struct(AxisSettingsLayout), scratch(4)];
      writeUint(given + AxisSettingsLayout.law, toNumber(Law, law, "law"));
      writeFloat(given + AxisSettingsLayout.rate, rate);
      writeFloat(given + AxisSettingsLayout.bindRate, bindRate);
      writeFloat(given + AxisSettingsLayout.view, view);
      const stateNumber = toNumber(AxisState, state, "state");
      call(module.gentlecam_axis_tracker_step, this.#block.address, given, stateNumber, goal, goalVelocity, dt, position);
      return readFloat(position);
    });
  }

  /** Frees its memory now, without waiting for the garbage collector. */
  free(): void {
    this.#block.free();
  }

  #read(offset: number, read: (at: number) => number): number {
    return scoped((module) => {
      const reading = struct(AxisTrackerReadingLayout);
      call(module.gentlecam_axis_tracker_read, this.#block.address, reading);
      return read(reading + offset);
    });
  }
}

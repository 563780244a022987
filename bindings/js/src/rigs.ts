// Steering the live camera's orbit or runner.
import { toNumber } from "./enums.js";
import { Axis, Channel, PoseLayout } from "./generated/header.js";
import { attempt, scoped, scratch, wasm } from "./module.js";
import { passPoint, type Point, type Pose, readFloat, writePose } from "./values.js";

type InScene = () => [director: number, scene: number];

const axisNumber = (axis: Axis): number => toNumber(Axis, axis, "axis");
const channelNumber = (channel: Channel): number => toNumber(Channel, channel, "channel");

function passPose(pose: Pose): number {
  const address = scratch(PoseLayout.BYTES);
  writePose(address, pose);
  return address;
}

/**
 * Steers a director's live camera while that is an orbit. If it is kept while another kind of
 * camera is live, its calls do nothing and return false.
 */
export class Orbit {
  readonly #inScene: InScene;

  /** @internal */
  constructor(inScene: InScene) {
    this.#inScene = inScene;
  }

  /** Gives a channel of the live orbit a goal. An angle is reached the short way. */
  setGoal(channel: Channel, goal: number): boolean {
    return attempt("wrong_camera", wasm().gentlecam_orbit_set_goal, ...this.#inScene(), channelNumber(channel), goal);
  }

  /** Moves a channel's goal. An angle turns all the way, even by several turns. */
  moveGoal(channel: Channel, amount: number): boolean {
    return attempt("wrong_camera", wasm().gentlecam_orbit_move_goal, ...this.#inScene(), channelNumber(channel), amount);
  }

  /** Turns the live orbit at once to the heading and pitch of a pose, which become its goals. */
  seed(pose: Pose): boolean {
    return scoped((module) => attempt("wrong_camera", module.gentlecam_orbit_seed, ...this.#inScene(), passPose(pose)));
  }

  /** Gives a channel back to the scene. */
  resetGoal(channel: Channel): boolean {
    return attempt("wrong_camera", wasm().gentlecam_orbit_reset_goal, ...this.#inScene(), channelNumber(channel));
  }

  /** Where a channel of the live orbit is now; nothing if none is. A camera goes live when it is stepped or steered. */
  value(channel: Channel): number | undefined {
    return this.#read("gentlecam_orbit_value", channel);
  }

  /** Likewise its goal. The scene's goals count from the first step on. */
  goal(channel: Channel): number | undefined {
    return this.#read("gentlecam_orbit_goal", channel);
  }

  #read(entry: "gentlecam_orbit_value" | "gentlecam_orbit_goal", channel: Channel): number | undefined {
    return scoped((module) => {
      const [[director], place] = [this.#inScene(), scratch(4)];
      return attempt("wrong_camera", module[entry], director, channelNumber(channel), place) ? readFloat(place) : undefined;
    });
  }
}

/**
 * Steers a director's live camera while that is a runner. If it is kept while another kind of
 * camera is live, its calls do nothing and return false.
 */
export class Runner {
  readonly #inScene: InScene;

  /** @internal */
  constructor(inScene: InScene) {
    this.#inScene = inScene;
  }

  /** Freezes an axis of the live runner where its glide would end. */
  lock(axis: Axis): boolean {
    return attempt("wrong_camera", wasm().gentlecam_runner_lock, ...this.#inScene(), axisNumber(axis));
  }

  /** Sends the live runner's focus to `value` along an axis, and holds it there. */
  lockAt(axis: Axis, value: number): boolean {
    return attempt("wrong_camera", wasm().gentlecam_runner_lock_at, ...this.#inScene(), axisNumber(axis), value);
  }

  /** Releases an axis, which then catches up with the subject. */
  unlock(axis: Axis): boolean {
    return attempt("wrong_camera", wasm().gentlecam_runner_unlock, ...this.#inScene(), axisNumber(axis));
  }

  /** Puts the live runner at `pose` and leaves it to the game. Call it whenever the pose changes. */
  takeOver(pose: Pose): boolean {
    return scoped((module) => attempt("wrong_camera", module.gentlecam_runner_take_over, ...this.#inScene(), passPose(pose)));
  }

  /** Resumes tracking from the last pose given and from `velocity`, in units per second. */
  handBack(velocity: Point = { x: 0, y: 0 }): boolean {
    return scoped((module) => attempt("wrong_camera", module.gentlecam_runner_hand_back, ...this.#inScene(), passPoint(velocity)));
  }
}

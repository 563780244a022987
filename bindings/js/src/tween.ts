import { TweenKind, TweenReadingLayout } from "./generated/header.js";
import { Block, call, scoped, scratch, struct, wasm } from "./module.js";
import { passSpring, type Spring } from "./spring.js";
import { passFloats, readFloat, readQuat, readUint, readVec2, readVec3 } from "./values.js";
import type { Quat, Vec2, Vec3 } from "./values.js";

type Packable = number | (Vec2 & Partial<Quat>);

/** A field that the tween's kind does not use is ignored, and one that is missing is refused. */
function pass(value: Packable): number {
  return passFloats(typeof value === "object" ? [value.x, value.y, value.z ?? NaN, value.w ?? NaN] : [value, NaN, NaN, NaN]);
}

/** A value that a spring moves to a goal. Its velocity stays continuous when the goal changes. */
export class Tween<Value extends Packable, Velocity extends Packable = Value> {
  readonly #block = new Block(wasm().gentlecam_tween_size());
  readonly #readValue: (at: number) => Value;
  readonly #readVelocity: (at: number) => Velocity;

  private constructor(kind: number, value: Value, readValue: (at: number) => Value, readVelocity: (at: number) => Velocity) {
    [this.#readValue, this.#readVelocity] = [readValue, readVelocity];
    scoped((module) => call(module.gentlecam_tween_init, this.#block.address, this.#block.size, kind, pass(value)));
  }

  /** At rest on a number. */
  static scalar(value: number): Tween<number> {
    return new Tween(TweenKind.scalar, value, readFloat, readFloat);
  }

  /** At rest on a 2D vector. */
  static vec2(value: Vec2): Tween<Vec2> {
    return new Tween(TweenKind.vec2, value, readVec2, readVec2);
  }

  /** At rest on a 3D vector. */
  static vec3(value: Vec3): Tween<Vec3> {
    return new Tween(TweenKind.vec3, value, readVec3, readVec3);
  }

  /** At rest on an angle, which turns the short way and stays within half a turn of zero. */
  static angle(radians: number): Tween<number> {
    return new Tween(TweenKind.angle, radians, readFloat, readFloat);
  }

  /** At rest on a rotation. Its velocity is a vector along the axis, in radians per second. */
  static rotation(value: Quat): Tween<Quat, Vec3> {
    return new Tween(TweenKind.rotation, value, readQuat, readVec3);
  }

  /** Where it is. */
  get value(): Value {
    return this.#read(TweenReadingLayout.value, this.#readValue);
  }

  /** Where it is going. */
  get goal(): Value {
    return this.#read(TweenReadingLayout.goal, this.#readValue);
  }

  /** Its change per second. */
  get velocity(): Velocity {
    return this.#read(TweenReadingLayout.velocity, this.#readVelocity);
  }

  /** Whether the last step brought it within the spring's tolerance for good. Once for each move. */
  get justArrived(): boolean {
    return this.#read(TweenReadingLayout.justArrived, readUint) !== 0;
  }

  /** Starts a move to a new goal. */
  setGoal(goal: Value): void {
    scoped((module) => call(module.gentlecam_tween_set_goal, this.#block.address, pass(goal)));
  }

  /** Adds to its velocity. */
  addVelocity(velocity: Velocity): void {
    scoped((module) => call(module.gentlecam_tween_add_velocity, this.#block.address, pass(velocity)));
  }

  /** Moves it for `dt` seconds towards its goal, and returns the new value. */
  step(spring: Spring, dt: number): Value {
    return scoped((module) => {
      const value = scratch(16);
      call(module.gentlecam_tween_step, this.#block.address, passSpring(spring), dt, value);
      return this.#readValue(value);
    });
  }

  /** Moves it after a goal that travels in a straight line, and returns the new value. */
  follow(spring: Spring, goal: Value, goalVelocity: Velocity, dt: number): Value {
    return scoped((module) => {
      const value = scratch(16);
      call(module.gentlecam_tween_follow, this.#block.address, passSpring(spring), pass(goal), pass(goalVelocity), dt, value);
      return this.#readValue(value);
    });
  }

  /** Frees its memory now, without waiting for the garbage collector. */
  free(): void {
    this.#block.free();
  }

  #read<T>(offset: number, read: (at: number) => T): T {
    return scoped((module) => {
      const reading = struct(TweenReadingLayout);
      call(module.gentlecam_tween_read, this.#block.address, reading);
      return read(reading + offset);
    });
  }
}

import { GentlecamError } from "./error.js";
import { SpringLayout } from "./generated/header.js";
import { call, passBytes, scoped, struct, wasm } from "./module.js";
import { readFloat, writeFloat } from "./values.js";

const FIELDS = ["stiffness", "damping", "feed", "tolerance"] as const;

/** The weights of a damped spring, whose step is exact at any frame rate. */
export class Spring {
  /** In 1/s². */
  stiffness = 0;
  /** In 1/s. */
  damping = 0;
  /** The share of the goal's velocity that is fed in, from 0 to 1. */
  feed = 0;
  /** How near a tween must stay to its goal to have arrived. */
  tolerance = 0;

  /** From the stiffness and the damping. The defaults are soft, and do not overshoot from rest. */
  constructor(stiffness = 32, damping = 16) {
    this.#fill((spring) => call(wasm().gentlecam_spring_init, spring, stiffness, damping));
  }

  /** From the natural frequency and the damping ratio, where less than 1 bounces. */
  static fromFrequency(hertz: number, dampingRatio: number): Spring {
    return new Spring().#fill((spring) => call(wasm().gentlecam_spring_from_frequency, spring, hertz, dampingRatio));
  }

  /** Critically damped, and half way to its goal `seconds` after starting from rest. */
  static fromHalfLife(seconds: number): Spring {
    return new Spring().#fill((spring) => call(wasm().gentlecam_spring_from_half_life, spring, seconds));
  }

  /**
   * The softest critically damped spring that, starting `error` away from its goal, stays within
   * `tolerance` of it from `seconds` on.
   */
  static fromDeadline(seconds: number, tolerance: number, error: number, velocity = 0): Spring {
    return new Spring().#fill((spring) => {
      call(wasm().gentlecam_spring_from_deadline, spring, seconds, tolerance, error, velocity);
    });
  }

  /**
   * Moves many values, to the same bits as tweens would and far faster. An offset is a value minus
   * its goal; a vector takes one place for each component.
   */
  stepAll(offsets: Float32Array, velocities: Float32Array, dt: number): void {
    if (![offsets, velocities].every((values) => values.BYTES_PER_ELEMENT === 4) || velocities.length !== offsets.length) {
      throw new GentlecamError("input", "offsets", "offsets and velocities must be Float32Arrays of one length");
    }
    const pass = (values: Float32Array): number =>
      passBytes(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    scoped((module) => {
      const [first, second] = [pass(offsets), pass(velocities)];
      call(module.gentlecam_spring_step_all, passSpring(this), first, second, offsets.length, dt);
      offsets.set(new Float32Array(module.memory.buffer, first, offsets.length));
      velocities.set(new Float32Array(module.memory.buffer, second, offsets.length));
    });
  }

  #fill(write: (address: number) => void): this {
    scoped(() => {
      const address = struct(SpringLayout);
      write(address);
      for (const field of FIELDS) this[field] = readFloat(address + SpringLayout[field]);
    });
    return this;
  }
}

/** @internal */
export function passSpring(spring: Spring): number {
  const address = struct(SpringLayout);
  for (const field of FIELDS) writeFloat(address + SpringLayout[field], spring[field]);
  return address;
}

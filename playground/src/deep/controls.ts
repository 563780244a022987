// The keyboard, the pointer and the gamepad, for the 3D game.

import { gamepads, HeldKeys, isDown } from "../game/devices";
import type { Hands } from "../game/level";
import type { Vec2 } from "../math";

type Keys = Record<string, Vec2 | undefined>;

const [LEFT, RIGHT, DOWN, UP]: Vec2[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const RUN: Keys = {
  KeyA: LEFT,
  KeyD: RIGHT,
  KeyS: DOWN,
  KeyW: UP,
  ArrowLeft: LEFT,
  ArrowRight: RIGHT,
  ArrowDown: DOWN,
  ArrowUp: UP,
};
const LOOK: Keys = { KeyJ: LEFT, KeyL: RIGHT, KeyK: DOWN, KeyI: UP };
/** The bottom face button; and a click of the right stick, or the left trigger. */
const PAD = { jump: [0], lock: [11, 6], deadZone: 0.15 };

export class DeepControls extends HeldKeys implements Hands {
  /** Since they were last taken. */
  jump = false;
  drag: Vec2 = [0, 0];
  zoom = 0;
  isLocked = false;
  private pad = { run: [0, 0] as Vec2, look: [0, 0] as Vec2, jump: false, lock: false };

  /** Right and ahead. */
  get run(): Vec2 {
    return this.tilt(RUN, this.pad.run);
  }

  get look(): Vec2 {
    return this.tilt(LOOK, this.pad.look);
  }

  press({ code, repeat }: KeyboardEvent): boolean {
    if (code in RUN || code in LOOK) this.held.add(code);
    else if (code === "Space") this.jump ||= !repeat;
    else if (code === "KeyF") this.isLocked = this.isLocked === repeat;
    else return false;
    return true;
  }

  point([right, up]: Vec2, zoom: number): void {
    this.drag = [this.drag[0] + right, this.drag[1] + up];
    this.zoom += zoom;
  }

  poll(): boolean {
    const [pads, before] = [gamepads(), this.pad];
    const stick = (first: number): Vec2 =>
      pads
        .map(({ axes }): Vec2 => [axes[first] ?? 0, -(axes[first + 1] ?? 0)])
        .find((tilt) => Math.hypot(...tilt) > PAD.deadZone) ?? [0, 0];
    this.pad = {
      run: stick(0),
      look: stick(2),
      jump: isDown(pads, ...PAD.jump),
      lock: isDown(pads, ...PAD.lock),
    };
    this.jump ||= this.pad.jump && !before.jump;
    if (this.pad.lock && !before.lock) this.isLocked = !this.isLocked;
    const isUsed = ({ run, look, jump, lock }: typeof before): boolean =>
      [...run, ...look, jump, lock].some(Boolean);
    return isUsed(this.pad) && !isUsed(before);
  }

  private tilt(keys: Keys, [x, y]: Vec2): Vec2 {
    for (const code of this.held) [x, y] = [x + (keys[code]?.[0] ?? 0), y + (keys[code]?.[1] ?? 0)];
    const length = Math.max(Math.hypot(x, y), 1);
    return [x / length, y / length];
  }
}

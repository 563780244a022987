// The keyboard and the gamepad, as one set of buttons.

import { clamp } from "../math";
import { gamepads, HeldKeys, isDown } from "./devices";
import type { Buttons } from "./hero";

const RUN_KEYS: Record<string, number | undefined> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };
const JUMP_KEYS = ["Space", "ArrowUp", "KeyW"];
const PAD = { jump: 0, left: 14, right: 15, deadZone: 0.25 };

export class Controls extends HeldKeys {
  private padRun = 0;
  private wasPadJumping = false;
  private jump = false;

  /** Whether the key is one of the game's. */
  press({ code, repeat }: KeyboardEvent): boolean {
    if (code in RUN_KEYS) this.held.add(code);
    else if (JUMP_KEYS.includes(code)) this.jump ||= !repeat;
    else return false;
    return true;
  }

  /** Whether a gamepad has just been touched. */
  poll(): boolean {
    const wasUsed = this.padRun !== 0 || this.wasPadJumping;
    const pads = gamepads();
    const stick = pads.map((pad) => pad.axes[0] ?? 0).find((tilt) => Math.abs(tilt) > PAD.deadZone) ?? 0;
    this.padRun = stick + Number(isDown(pads, PAD.right)) - Number(isDown(pads, PAD.left));
    this.jump ||= isDown(pads, PAD.jump) && !this.wasPadJumping;
    this.wasPadJumping = isDown(pads, PAD.jump);
    return !wasUsed && (this.padRun !== 0 || this.wasPadJumping);
  }

  /** A press of jump is given out once. */
  take(): Buttons {
    let run = this.padRun;
    for (const code of this.held) run += RUN_KEYS[code] ?? 0;
    const { jump } = this;
    this.jump = false;
    return { run: clamp(run, -1, 1), jump };
  }
}

// What both games' controls read: the keys that are down, and the gamepads.

export class HeldKeys {
  protected readonly held = new Set<string>();

  release({ code }: KeyboardEvent): void {
    this.held.delete(code);
  }

  releaseAll(): void {
    this.held.clear();
  }
}

/** A page that is not served securely has none. */
export function gamepads(): Gamepad[] {
  return "getGamepads" in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
}

export function isDown(pads: Gamepad[], ...buttons: number[]): boolean {
  return pads.some((pad) => buttons.some((button) => pad.buttons[button]?.pressed));
}

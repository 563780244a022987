import { toName, toNumber } from "./enums.js";
import { Convention, GuardsLayout, LiveActionLayout, OverlayLayout, RigKind, ShotLayout } from "./generated/header.js";
import { type CameraEvent, type Host, hosted } from "./host.js";
import { type Frame, type Input, passInput, type Subject } from "./input.js";
import { attempt, Block, bytesAt, call, passBytes, scoped, scratch, struct, wasm } from "./module.js";
import { Orbit, Runner } from "./rigs.js";
import type { Scene } from "./scene.js";
import { type Guards, type LiveAction, readGuards, readLiveAction, readOverlay, readShot, type Shot } from "./shot.js";
import { passPoint, type Point, readFloat, readUint, readVec2, readVec3, type Vec2, type Vec3 } from "./values.js";

/** Where a kick comes from. It fades to nothing at `range` from there. */
export interface KickSource {
  position: Point;
  range: number;
}

/**
 * Plays a scene, with room for 32 live actions. Vectors are in the engine's axes, and angles in
 * radians. A refused call throws a `GentlecamError` and leaves the camera as it was.
 */
export class Director {
  readonly #block = new Block(wasm().gentlecam_director_size());
  readonly #orbit = new Orbit(() => this.#inScene);
  readonly #runner = new Runner(() => this.#inScene);
  #scene: Scene;
  #events: readonly CameraEvent[] = [];

  /** Its first step frames the subject at once. The default convention is that of three.js. */
  constructor(scene: Scene, convention: Convention = "y_up") {
    this.#scene = scene;
    call(wasm().gentlecam_director_init, this.#self, this.#block.size, toNumber(Convention, convention, "convention"));
  }

  get #self(): number {
    return this.#block.address;
  }

  /** The first two arguments of most functions. */
  get #inScene(): [number, number] {
    return [this.#self, this.#scene.address];
  }

  /** The scene that it plays. */
  get scene(): Scene {
    return this.#scene;
  }

  /** Moves the camera through one frame. The input may be just its subject, and the frame just its seconds. */
  step(input: Input | Subject, frame: Frame | number, host: Host = {}): Shot {
    const events: CameraEvent[] = [];
    try {
      return scoped((module) => {
        const given = passInput("position" in input ? { subject: input } : input, typeof frame === "object" ? frame : { dt: frame });
        const [self, scene] = this.#inScene;
        const [shot, overlay] = [struct(ShotLayout), struct(OverlayLayout)];
        hosted(host, this.#scene, events, (callbacks) => call(module.gentlecam_director_step, self, scene, given, callbacks, shot));
        const hasOverlay = readUint(shot + ShotLayout.hasOverlay) !== 0;
        if (hasOverlay) call(module.gentlecam_director_overlay, self, overlay);
        return readShot(shot, this.#scene, hasOverlay ? readOverlay(overlay) : undefined);
      });
    } finally {
      this.#events = events;
    }
  }

  /** What happened in the last step, in order, also if its host threw. */
  get events(): readonly CameraEvent[] {
    return this.#events;
  }

  /**
   * Where a world point shows in the last step's shot, from 0 to 1 from the bottom left. Nothing if
   * it is behind the camera, or if there has been no step since the director was made or loaded.
   */
  worldToScreen(point: Point): Vec2 | undefined {
    return scoped((module) => {
      const [screen, isInFront] = [scratch(8), scratch(4)];
      call(module.gentlecam_director_world_to_screen, this.#self, passPoint(point), screen, isInFront);
      return readUint(isInFront) ? readVec2(screen) : undefined;
    });
  }

  /** Ends every action, blend and impact, and makes the next step frame the subject at once. */
  cut(): void {
    call(wasm().gentlecam_director_cut, this.#self);
  }

  /** Tells it that `offset` was added to every position in the world. */
  shiftOrigin(offset: Point): void {
    scoped((module) => call(module.gentlecam_director_shift_origin, this.#self, passPoint(offset)));
  }

  /** Blends to the camera of this name, whatever the priorities. A camera action overrules it. */
  activateCamera(camera: string): void {
    call(wasm().gentlecam_director_activate_camera, ...this.#inScene, this.#scene.idOf("camera", camera));
  }

  /** Lets the priorities choose the camera again. */
  deactivateCamera(): void {
    call(wasm().gentlecam_director_deactivate_camera, this.#self);
  }

  /**
   * For players who get motion sick: the share, from 1 down to 0, that is left of every shake, kick,
   * roll and change of field of view. A change fades in. It overrules the scene's key, is not saved,
   * and lasts through `load` and `switchScene`.
   */
  setComfortScale(comfortScale: number): void {
    call(wasm().gentlecam_director_set_comfort_scale, this.#self, comfortScale);
  }

  /** Carries on in an edited scene, with no jump. Items are matched by name. */
  switchScene(scene: Scene): void {
    call(wasm().gentlecam_director_switch_scene, ...this.#inScene, scene.address);
    this.#scene = scene;
  }

  /** Adds to the trauma, which shakes the camera, is held to 1, and decays. */
  addTrauma(amount: number): void {
    call(wasm().gentlecam_director_add_trauma, this.#self, amount);
  }

  /** From 0 to 1. */
  get trauma(): number {
    return scoped((module) => {
      const trauma = scratch(4);
      call(module.gentlecam_director_trauma, this.#self, trauma);
      return readFloat(trauma);
    });
  }

  /** Shoves the camera by `offset` at its peak. Kicks add up. */
  kick(offset: Point, source?: KickSource): void {
    scoped((module) => {
      const [position, range] = source ? [passPoint(source.position), source.range] : [0, 0];
      call(module.gentlecam_director_kick, this.#self, passPoint(offset), position, range);
    });
  }

  /** Starts all the actions of the cue of this name, and returns a handle to this playing of it. */
  startCue(cue: string): number {
    return scoped((module) => {
      const handle = scratch(4);
      call(module.gentlecam_director_start_cue, ...this.#inScene, this.#scene.idOf("cue", cue), handle);
      return readUint(handle);
    });
  }

  /** Blends a cue's actions out, also those with time left to play. False if the cue has ended. */
  stopCue(handle: number): boolean {
    return attempt("stale_handle", wasm().gentlecam_director_stop_cue, this.#self, handle);
  }

  /** Scales the weight of a cue's actions, from 0 to 1, at once. False if the cue has ended. */
  setStrength(handle: number, strength: number): boolean {
    return attempt("stale_handle", wasm().gentlecam_director_set_strength, this.#self, handle, strength);
  }

  /** Puts a cue's point of interest at `point`. False if the cue has ended. */
  setPoint(handle: number, point: Point): boolean {
    return scoped((module) => attempt("stale_handle", module.gentlecam_director_set_point, this.#self, handle, passPoint(point)));
  }

  /** Whether any of a cue's actions is still playing or fading. */
  isPlaying(handle: number): boolean {
    return scoped((module) => {
      const isPlaying = scratch(4);
      call(module.gentlecam_director_is_playing, this.#self, handle, isPlaying);
      return readUint(isPlaying) !== 0;
    });
  }

  /** The actions that are playing, the one that wins last. */
  liveActions(): LiveAction[] {
    return scoped((module) => {
      const [count, action] = [scratch(4), struct(LiveActionLayout)];
      call(module.gentlecam_director_live_action_count, ...this.#inScene, count);
      return Array.from({ length: readUint(count) }, (_, index) => {
        call(module.gentlecam_director_live_action, ...this.#inScene, index, action);
        return readLiveAction(action, this.#scene);
      });
    });
  }

  /** How far actions have moved the block of this name from where it rests. */
  blockOffset(block: string): Vec3 {
    return scoped((module) => {
      const offset = scratch(12);
      call(module.gentlecam_director_block_offset, ...this.#inScene, this.#scene.idOf("block", block), offset);
      return readVec3(offset);
    });
  }

  /** The orbit to steer, if the live camera, or one just activated, is an orbit. */
  get orbit(): Orbit | undefined {
    return this.#rigKind === "orbit" ? this.#orbit : undefined;
  }

  /** Likewise the runner. */
  get runner(): Runner | undefined {
    return this.#rigKind === "runner" ? this.#runner : undefined;
  }

  get #rigKind(): RigKind {
    return scoped((module) => {
      const kind = scratch(4);
      call(module.gentlecam_director_rig_kind, ...this.#inScene, kind);
      return toName(RigKind, readUint(kind));
    });
  }

  /** The live runner's guards. Nothing for another rig, and before the first step. */
  get guards(): Guards | undefined {
    return scoped((module) => {
      const guards = struct(GuardsLayout);
      return attempt("wrong_camera", module.gentlecam_director_guards, ...this.#inScene, guards) ? readGuards(guards) : undefined;
    });
  }

  /** The whole state. Any later version loads it; the same version goes on bit for bit, in any language. */
  save(): Uint8Array {
    return scoped((module) => {
      const length = scratch(4);
      call(module.gentlecam_director_save, this.#self, 0, 0, length);
      const buffer = scratch(readUint(length));
      call(module.gentlecam_director_save, this.#self, buffer, readUint(length), length);
      return bytesAt(buffer, readUint(length)).slice();
    });
  }

  /** Replaces its state with one that was saved in the same scene. */
  load(saved: Uint8Array): void {
    scoped((module) => call(module.gentlecam_director_load, this.#self, passBytes(saved), saved.length));
  }

  /** Takes another director's state, scene, convention and comfort scale: the quick way to roll back. */
  copyFrom(source: Director): void {
    // Reading refuses a director that is in the middle of a step.
    void [this.trauma, source.trauma];
    bytesAt(this.#self, this.#block.size).set(bytesAt(source.#self, this.#block.size));
    this.#scene = source.#scene;
  }

  /** Frees its memory now, without waiting for the garbage collector. The scene stays. */
  free(): void {
    this.#block.free();
  }
}

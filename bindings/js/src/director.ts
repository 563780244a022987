import { toName, toNumber } from "./enums.js";
import { GentlecamError } from "./error.js";
import { Convention, GuardsLayout, LiveActionLayout, OverlayLayout, RigKind, ShotLayout } from "./generated/header.js";
import { type CameraEvent, type Happenings, type Host, hosted, type RoomEvent } from "./host.js";
import { type Frame, type Input, passInput, type Subject } from "./input.js";
import { attempt, Block, bytesAt, call, passBytes, scoped, scratch, struct, wasm } from "./module.js";
import { Orbit, Runner } from "./rigs.js";
import type { Scene } from "./scene.js";
import { type Guards, type LiveAction, readGuards, readLiveAction, readOverlay, readShot, type Shot, type SplitScreen } from "./shot.js";
import { Stream } from "./stream.js";
import { passFloats, passPoint, type Point, readFloat, readUint, readVec2, readVec3, type Vec2, type Vec3, writeUint } from "./values.js";

/** Where a kick comes from. It fades to nothing at `range` from there. */
export interface KickSource {
  position: Point;
  range: number;
}

/** What `write` writes, once it has been asked for the length. */
function written(write: (buffer: number, size: number, length: number) => void): Uint8Array {
  return scoped(() => {
    const length = scratch(4);
    write(0, 0, length);
    const buffer = scratch(readUint(length));
    write(buffer, readUint(length), length);
    return bytesAt(buffer, readUint(length)).slice();
  });
}

/**
 * Plays a scene, with room for 32 live actions. Vectors are in the engine's axes, and angles in
 * radians. A refused call throws a `GentlecamError` and leaves the camera as it was.
 */
export class Director {
  #block = new Block(wasm().gentlecam_director_size());
  readonly #orbit = new Orbit(() => this.#inScene);
  readonly #runner = new Runner(() => this.#inScene);
  #scene: Scene;
  #stream: Stream | undefined;
  #happenings: Happenings = { events: [], roomEvents: [] };
  /** What has happened to chunks since the last step. */
  #owedEvents: readonly CameraEvent[] = [];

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
    return [this.#self, this.#played.address];
  }

  get #played(): Scene | Stream {
    return this.#stream ?? this.#scene;
  }

  /** The scene that it plays. */
  get scene(): Scene {
    return this.#scene;
  }

  /** Moves the camera through one frame. The input may be just its subject, and the frame just its seconds. */
  step(input: Input | Subject, frame: Frame | number, host: Host = {}): Shot {
    const happenings: Happenings = { events: [...this.#owedEvents], roomEvents: [] };
    this.#owedEvents = [];
    try {
      return scoped((module) => {
        const given = passInput("position" in input ? { subject: input } : input, typeof frame === "object" ? frame : { dt: frame });
        const [self, scene] = this.#inScene;
        const [shot, overlay] = [struct(ShotLayout), struct(OverlayLayout)];
        hosted(host, this.#played, happenings, (callbacks) => call(module.gentlecam_director_step, self, scene, given, callbacks, shot));
        const hasOverlay = readUint(shot + ShotLayout.hasOverlay) !== 0;
        if (hasOverlay) call(module.gentlecam_director_overlay, self, overlay);
        return readShot(shot, this.#scene, hasOverlay ? readOverlay(overlay) : undefined);
      });
    } finally {
      this.#happenings = happenings;
    }
  }

  /** What happened in the last step, and to chunks just before it, in order, also if its host threw. */
  get events(): readonly CameraEvent[] {
    return this.#happenings.events;
  }

  /** Likewise what happened to named rooms. */
  get roomEvents(): readonly RoomEvent[] {
    return this.#happenings.roomEvents;
  }

  /**
   * The lowest and highest corners of the box around what the last step's shot sees at the depth of its focus. For a
   * camera that faces its plane squarely, that is the view itself.
   */
  viewRectangle(): { low: Vec3; high: Vec3 } {
    return scoped((module) => {
      const [low, high] = [scratch(12), scratch(12)];
      call(module.gentlecam_director_view_rectangle, this.#self, low, high);
      return { low: readVec3(low), high: readVec3(high) };
    });
  }

  /** The share of a blend's time that has gone, from 0 to 1, while there is one. */
  get blendProgress(): number | undefined {
    return scoped((module) => {
      const [progress, isBlending] = [scratch(4), scratch(4)];
      call(module.gentlecam_director_blend_progress, this.#self, progress, isBlending);
      return readUint(isBlending) ? readFloat(progress) : undefined;
    });
  }

  /** The ray through a screen position, from 0 to 1 from the bottom left, in the last step's shot. */
  screenRay({ x, y }: Readonly<Vec2>): { start: Vec3; direction: Vec3 } {
    return scoped((module) => {
      const [start, direction] = [scratch(12), scratch(12)];
      call(module.gentlecam_director_screen_ray, this.#self, passFloats([x, y]), start, direction);
      return { start: readVec3(start), direction: readVec3(direction) };
    });
  }

  /** Mixes the last shots of 1 to 8 directors, each with its weight. The result has the first's convention and camera. */
  static mix(weighted: readonly (readonly [Director, number])[]): Shot {
    return scoped((module) => {
      const [directors, shot] = [scratch(4 * weighted.length), struct(ShotLayout)];
      weighted.forEach(([director], index) => {
        writeUint(directors + 4 * index, director.#self);
      });
      call(module.gentlecam_director_mix, directors, passFloats(weighted.map(([, weight]) => weight)), weighted.length, shot);
      return readShot(shot, (weighted[0] as [Director, number])[0].#scene, undefined);
    });
  }

  /** One screen for two players' last shots. Once parted, each player is `reach` of the screen off its middle. */
  static split(first: Director, second: Director, reach = 0.25): SplitScreen {
    return scoped((module) => {
      const [one, other, normal, parting] = [struct(ShotLayout), struct(ShotLayout), scratch(8), scratch(4)];
      call(module.gentlecam_director_split, first.#self, second.#self, reach, one, other, normal, parting);
      const shots: [Shot, Shot] = [readShot(one, first.#scene, undefined), readShot(other, second.#scene, undefined)];
      return { shots, normal: readVec2(normal), parting: readFloat(parting) };
    });
  }

  /**
   * Adds the zones, blocks, rails and rooms of `chunk` to the level, under a number from 0 to 65535. The origin is as
   * before any origin shift, in the director's convention. The zones that the subject is thereby in come first among
   * the next step's `events`.
   */
  addChunk(number: number, chunk: Scene, { x, y, z = 0 }: Point = { x: 0, y: 0 }): void {
    this.#changeChunks(number, 1, (stream, host) => {
      call(wasm().gentlecam_director_add_chunk, this.#self, stream.address, number, chunk.pinned(), x, y, z, host);
      stream.chunks.set(number, chunk);
    });
  }

  /** Takes a chunk out of the level. Its zones are left, its actions end, and the camera glides. */
  dropChunk(number: number): void {
    this.#changeChunks(number, 0, (stream, host) => {
      call(wasm().gentlecam_director_drop_chunk, this.#self, stream.address, number, host);
      stream.chunks.delete(number);
    });
  }

  #changeChunks(number: number, more: number, change: (stream: Stream, host: number) => void): void {
    if (number >>> 0 !== number) throw new GentlecamError("input", "number", "number must be a whole one from 0 to 65535");
    const stream = this.#stream?.own(more) ?? new Stream(this.#scene);
    const happenings: Happenings = { events: [...this.#owedEvents], roomEvents: [] };
    scoped(() => hosted({}, stream, happenings, (host) => change(stream, host)));
    [this.#stream, this.#owedEvents] = [stream, happenings.events];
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
    const stream = this.#stream && new Stream(scene, this.#stream.capacity, this.#stream);
    call(wasm().gentlecam_director_switch_scene, ...this.#inScene, (stream ?? scene).address);
    [this.#scene, this.#stream] = [scene, stream];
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
        return readLiveAction(action, this.#played);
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
    return written((buffer, size, length) => call(wasm().gentlecam_director_save, this.#self, buffer, size, length));
  }

  /** Replaces its state with one that was saved in the same scene. Add the chunks that there were first. */
  load(saved: Uint8Array): void {
    scoped((module) => call(module.gentlecam_director_load, this.#self, passBytes(saved), saved.length));
    this.#owedEvents = [];
  }

  /** Takes another director's state, scene, chunks, convention and comfort scale: the quick way to roll back. */
  copyFrom(source: Director): void {
    // Reading refuses a director that is in the middle of a step.
    void [this.trauma, source.trauma];
    this.#takeState(source.#block);
    [this.#scene, this.#stream, this.#owedEvents] = [source.#scene, source.#stream, source.#owedEvents];
    if (this.#stream) this.#stream.isShared = true;
  }

  /**
   * From now on it keeps its last steps, and the calls between them, in so many bytes; 0 stops it. The default holds ten
   * seconds of ordinary play. A load, a rollback, a switch of scene or a change of chunks starts the recording again.
   */
  startRecording(bytes = 32768): void {
    if (bytes !== 0 && !(bytes >= 1024 && bytes < 2 ** 30)) throw new GentlecamError("capacity", "bytes", "bytes must be 0, or from 1024 to 2^30");
    void this.trauma;
    const old = this.#block;
    this.#block = new Block(bytes === 0 ? wasm().gentlecam_director_size() : wasm().gentlecam_director_recording_size(bytes));
    this.#takeState(old);
    old.free();
  }

  /** The recording, as a file that the `gentlecam` command replays. */
  saveRecording(): Uint8Array {
    return written((buffer, size, length) => call(wasm().gentlecam_director_save_recording, ...this.#inScene, buffer, size, length));
  }

  /** A copy says nothing true of the memory behind it, so any recording starts again. */
  #takeState(source: Block): void {
    const size = wasm().gentlecam_director_size();
    bytesAt(this.#self, size).set(bytesAt(source.address, size));
    call(wasm().gentlecam_director_start_recording, this.#self, this.#block.size > size ? this.#block.size : 0);
  }

  /** Frees its memory now, without waiting for the garbage collector. The scene stays. */
  free(): void {
    this.#block.free();
  }
}

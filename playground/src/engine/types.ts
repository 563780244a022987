// What the wasm module takes and gives. Its side is in `wasm/src`.

import type { Quat, Vec2, Vec3 } from "../math";

export type Motion = "ground" | "wall" | "hang" | "air" | "jump" | "wall_jump";
export type AxisState = "stay" | "bind" | "follow" | "speed_follow";
export type AxisStates = [AxisState, AxisState, AxisState];
export type PoleMode = "roll" | "smooth" | "tumble";

export interface Camera {
  position: Vec3;
  rotation: Quat;
  /** The height of the view: one unit ahead, or anywhere if it is orthographic. */
  height: number;
  aspect: number;
  orthographic: boolean;
}

/** What the game reports of one frame. */
export interface Report {
  t: number;
  position: Vec3;
  motion: Motion;
  anchor: Vec3 | null;
  facing: Vec3;
  gameDt: number | null;
  cut: boolean;
  carrier?: Vec3;
  /** From target 1 on. */
  targets?: (Vec3 | null)[];
  drag?: Vec2;
  stick?: Vec2;
  zoom?: number;
  cue?: string;
  stopCue?: string;
}

export interface CastMade {
  from: Vec3;
  to: Vec3;
  radius: number;
  hit: number | null;
}

export interface Patch {
  patch: number;
  centre: Vec2;
  size: number;
  strength: number;
}

export interface LiveAction {
  kind: string;
  source: string;
  /** The index of the zone that started it, if one did. */
  zone: number | null;
  weight: number;
}

/** One step's result, in the level's coordinates. */
export interface Frame {
  t: number;
  subject: Vec3;
  facing: Vec3;
  targets: (Vec3 | null)[];
  casts: CastMade[];
  liveCamera: number;
  closeness: number;
  reasons: string[];
  isHanging: boolean;
  camera: Camera;
  steady: Camera;
  rigid: Camera;
  focus: Vec3;
  states: AxisStates | null;
  guards: { heights: Vec2; distances: Vec2 } | null;
  timeScale: number;
  overlay: Patch | null;
  actions: LiveAction[];
  events: string[];
  movedBlocks: [index: number, offset: Vec3][];
}

export type Moment = Pick<Frame, "t" | "subject" | "focus" | "states" | "reasons">;

/** The scene's own, and that of the one beside it. */
export type Frames = [Frame, Frame | null];

export interface Trace {
  name: string;
  rows: number;
  start: number;
  end: number;
  /** Evenly thinned out if the trace is long. */
  moments: Moment[];
  warnings: string[];
  /** It is a game's recording; and it is of the scene as that is now, so it replays bit for bit. */
  isRecording: boolean;
  isExact: boolean;
}

export type Value = number | string | boolean | Value[] | Table;
export interface Table {
  [key: string]: Value | undefined;
}

export interface Box {
  min: Vec3;
  max: Vec3;
}

/** An unbounded side of a box is at the largest `f32`. */
export const UNBOUNDED = 1e38;

export interface Description {
  name: string;
  text: string;
  keys: Table;
  /** Its cameras, with the keys that their presets stand for, if any has one. */
  expanded: Table | null;
  /** For the library's X, Y and Z: the file's axis, and 1 or −1. */
  axes: Record<0 | 1 | 2, [index: number, sign: number]>;
  /** The axis that, with X, makes the plane of the level's polygons; and then that of each camera's. */
  planes: (1 | 2)[];
}

/** Sets the key at a dotted path to a value written as TOML, or removes it. */
export type Edit = [path: string, toml: string | null];

export type Key = [time: number, value: number, slope?: number | "eased"];

export interface Weights {
  stiffness: number;
  damping: number;
}

export interface OrbitSettings extends Weights {
  pole: PoleMode;
  threshold: number;
}

export interface OrbitStep {
  camera: Camera;
  azimuth: number;
  elevation: number;
  distance: number;
  /** That of the elevation. */
  goal: number;
}

export interface Field {
  name: string;
  kind:
    | "format"
    | "number"
    | "integer"
    | "bool"
    | "name"
    | "reference"
    | "references"
    | "choice"
    | "choices"
    | "numbers"
    | "span"
    | "points"
    | "curve"
    | "curves"
    | "axes"
    | "table"
    | "tables";
  required: boolean;
  /** As TOML, or empty. */
  default: string;
  about: string;
  unit: string;
  range: Vec2;
  mayBeUnbounded: boolean;
  /** How many numbers it holds. */
  size: number;
  choices: string[];
  /** The kind of table that it holds, or the list that it refers to. */
  table: string;
}

export type Schema = Record<string, Field[] | undefined>;

export interface Calls {
  schema: (request: object) => Schema;
  openScene: (request: { name: string }) => Description;
  editScene: (request: { edits: Edit[] }) => Description;
  retypeScene: (request: { text: string }) => Description;
  formOf: (request: object) => number;
  encode: (request: { text: string; form: number }) => number[];
  setRival: (request: { edits: Edit[]; isPreview: boolean }) => string;
  dropRival: (request: object) => boolean;
  followRail: (request: { points: Vec3[]; markers: number[] }) => [path: Vec3[], markers: Vec3[]];
  restart: (request: object) => null;
  warnings: (request: object) => string[];
  sampleCurve: (request: { keys: Key[]; seconds: number; count: number }) => number[];
  step: (request: { report: Report }) => Frames;
  record: (request: object) => null;
  isRecordingFull: (request: object) => boolean;
  stopRecording: (request: object) => null;
  openTrace: (request: { name: string }) => null;
  closeTrace: (request: object) => null;
  trace: (request: object) => Trace | null;
  traceText: (request: object) => string;
  cameraText: (request: object) => string;
  rowAt: (request: { t: number }) => number;
  seek: (request: { row: number }) => Frames;
  stepOrbit: (request: {
    settings: OrbitSettings;
    subject: Vec3;
    turn: Vec2;
    zoom: number;
    dt: number;
  }) => OrbitStep;
  resetOrbit: (request: object) => null;
  poleRolls: (request: { settings: OrbitSettings; count: number }) => number[];
  springPaths: (request: { weights: Weights; starts: Vec2[]; dt: number; count: number }) => Vec2[][];
  meetDeadline: (request: { seconds: number; tolerance: number }) => Weights;
}

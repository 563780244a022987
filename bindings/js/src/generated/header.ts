// Generated from gentlecam.h by bindings/generate.py; do not edit.

/** @internal */
export const Status = {
  ok: 0,
  setting: 1,
  input: 2,
  capacity: 3,
  stale_handle: 4,
  saved_state: 5,
  pointer: 6,
  struct_size: 7,
  uninitialised: 8,
  busy: 9,
  wrong_camera: 10,
  unsupported: 11,
} as const;
/** What a call returns. Later versions may add reasons; anything but 0 is a refusal. */
export type Status = "ok" | "setting" | "input" | "capacity" | "stale_handle" | "saved_state" | "pointer" | "struct_size" | "uninitialised" | "busy" | "wrong_camera" | "unsupported";

/** @internal */
export const Law = {
  spring: 0,
  direct: 1,
  rigid: 2,
  glide: 3,
} as const;
/** The equation that moves a tracker. */
export type Law = "spring" | "direct" | "rigid" | "glide";

/** @internal */
export const AxisState = {
  stay: 0,
  bind: 1,
  follow: 2,
  speed_follow: 3,
} as const;
/** How a tracker treats its goal. */
export type AxisState = "stay" | "bind" | "follow" | "speed_follow";

/** @internal */
export const Convention = {
  y_up: 0,
  unity: 1,
  unreal: 2,
  z_up: 3,
  y_up_2d: 4,
  y_down_2d: 5,
} as const;
/** An engine's axes and its way of stating the field of view. Lengths stay in the engine's unit. */
export type Convention = "y_up" | "unity" | "unreal" | "z_up" | "y_up_2d" | "y_down_2d";

/** @internal */
export const ItemKind = {
  zone: 0,
  block: 1,
  rail: 2,
  cue: 3,
  camera: 4,
  room: 5,
} as const;
/** A kind of named thing in a scene. An item's id is its place among those of its kind, from 0. That of a chunk's item, or of a camera's own room, is a larger number. Later versions may add kinds. */
export type ItemKind = "zone" | "block" | "rail" | "cue" | "camera" | "room";

/** @internal */
export const RigKind = {
  orbit: 0,
  runner: 1,
  aim: 2,
} as const;
/** A kind of camera. Later versions may add kinds. */
export type RigKind = "orbit" | "runner" | "aim";

/** @internal */
export const Channel = {
  azimuth: 0,
  elevation: 1,
  roll: 2,
  distance: 3,
  offset_x: 4,
  offset_y: 5,
  offset_z: 6,
  lens: 7,
} as const;
/** One of an orbit's sprung values. */
export type Channel = "azimuth" | "elevation" | "roll" | "distance" | "offset_x" | "offset_y" | "offset_z" | "lens";

/** @internal */
export const Axis = {
  x: 0,
  y: 1,
  z: 2,
} as const;
/** One of the engine's axes. */
export type Axis = "x" | "y" | "z";

/** @internal */
export const Reasons = {
  cut: 1,
  wall: 2,
  pop: 4,
  push: 8,
  block: 16,
  lock: 32,
  game: 64,
  abrupt: 128,
  bounds: 256,
  hand: 512,
  blend: 1024,
  action: 2048,
  rail: 4096,
  target: 8192,
  shake: 16384,
} as const;
/** Bits for what held or moved a shot beyond plain tracking. Later versions may add more. */
export type Reasons = "cut" | "wall" | "pop" | "push" | "block" | "lock" | "game" | "abrupt" | "bounds" | "hand" | "blend" | "action" | "rail" | "target" | "shake";

/** @internal */
export const Has = {
  velocity: 1,
  anchor: 2,
  facing: 4,
  tangent: 8,
  real_dt: 16,
  up: 32,
  carrier: 64,
  goal_velocity: 128,
  cursor: 256,
} as const;
/** Bits that say which of an input's optional fields are given. */
export type Has = "velocity" | "anchor" | "facing" | "tangent" | "real_dt" | "up" | "carrier" | "goal_velocity" | "cursor";

/** @internal */
export const Motion = {
  ground: 0,
  wall: 1,
  zipline: 2,
  hang: 3,
  air: 4,
  jump: 5,
  wall_jump: 6,
} as const;
/** What the subject is doing. Only changes count. */
export type Motion = "ground" | "wall" | "zipline" | "hang" | "air" | "jump" | "wall_jump";

/** @internal */
export const EventKind = {
  enter: 0,
  exit: 1,
  hit: 2,
  marker: 3,
  cue_finished: 4,
  blend_finished: 5,
  overflow: 6,
  room: 7,
  room_shown: 8,
} as const;
/** What happened. Later versions may add kinds; ignore those that you do not know. */
export type EventKind = "enter" | "exit" | "hit" | "marker" | "cue_finished" | "blend_finished" | "overflow" | "room" | "room_shown";

/** @internal */
export const Stage = {
  steady: 0,
  effects: 1,
} as const;
/** A point in the step at which the game may change the pose. There will never be a third. */
export type Stage = "steady" | "effects";

/** @internal */
export const TweenKind = {
  scalar: 0,
  vec2: 1,
  vec3: 2,
  angle: 3,
  rotation: 4,
} as const;
/** What a tween moves, and so which fields of a value count. The others are ignored, and read as 0. */
export type TweenKind = "scalar" | "vec2" | "vec3" | "angle" | "rotation";

export const ErrorLayout = {
  message: 0,
  field: 1024,
  line: 1152,
  BYTES: 1156,
} as const;

export const AxisSettingsLayout = {
  size: 0,
  law: 4,
  rate: 8,
  bindRate: 12,
  view: 16,
  BYTES: 20,
} as const;

export const AxisTrackerReadingLayout = {
  size: 0,
  state: 4,
  position: 8,
  velocity: 12,
  BYTES: 16,
} as const;

export const Vec3Layout = {
  x: 0,
  y: 4,
  z: 8,
  BYTES: 12,
} as const;

export const Vec2Layout = {
  x: 0,
  y: 4,
  BYTES: 8,
} as const;

export const OverlayLayout = {
  size: 0,
  patch: 4,
  centre: 8,
  diameter: 16,
  strength: 20,
  BYTES: 24,
} as const;

export const LiveActionLayout = {
  size: 0,
  itemKind: 4,
  id: 8,
  marker: 12,
  weight: 16,
  seconds: 20,
  kind: 24,
  BYTES: 56,
} as const;

export const QuatLayout = {
  x: 0,
  y: 4,
  z: 8,
  w: 12,
  BYTES: 16,
} as const;

export const PoseLayout = {
  position: 0,
  rotation: 12,
  BYTES: 28,
} as const;

export const GuardsLayout = {
  size: 0,
  bottom: 4,
  top: 8,
  nearest: 12,
  farthest: 16,
  BYTES: 20,
} as const;

export const ShotLayout = {
  size: 0,
  pose: 4,
  steadyPose: 32,
  focus: 60,
  fov: 72,
  orthoHeight: 76,
  aspect: 80,
  timeScale: 84,
  pixelRemainder: 88,
  camera: 96,
  hasAxisStates: 100,
  axisStates: 104,
  hasOverlay: 116,
  reasons: 120,
  closeness: 124,
  BYTES: 128,
} as const;

export const MemberLayout = {
  position: 0,
  radius: 12,
  weight: 16,
  BYTES: 20,
} as const;

export const NumberedTargetLayout = {
  number: 0,
  position: 4,
  BYTES: 16,
} as const;

export const InputLayout = {
  size: 0,
  has: 4,
  members: 8,
  memberCount: 12,
  memberSize: 16,
  motion: 20,
  position: 24,
  velocity: 36,
  anchor: 48,
  facing: 60,
  tangent: 72,
  dt: 84,
  realDt: 88,
  aspect: 92,
  drag: 96,
  stick: 104,
  zoom: 112,
  future: 116,
  futureCount: 120,
  futureSpacing: 124,
  targets: 128,
  targetCount: 132,
  up: 136,
  carrierVelocity: 148,
  carrierSpin: 160,
  goalVelocity: 172,
  look: 184,
  pan: 192,
  cursor: 200,
  isGrabbing: 208,
  pinch: 212,
  reserved: 216,
  BYTES: 220,
} as const;

export const CameraEventLayout = {
  size: 0,
  kind: 4,
  itemKind: 8,
  id: 12,
  marker: 16,
  handle: 20,
  BYTES: 24,
} as const;

export const HostLayout = {
  size: 0,
  reserved: 4,
  user: 8,
  event: 12,
  sphereCast: 16,
  custom: 20,
  adjust: 24,
  BYTES: 28,
} as const;

export const EventListLayout = {
  size: 0,
  eventSize: 4,
  events: 8,
  capacity: 12,
  count: 16,
  dropped: 20,
  reserved: 24,
  BYTES: 28,
} as const;

export const SpringLayout = {
  size: 0,
  stiffness: 4,
  damping: 8,
  feed: 12,
  tolerance: 16,
  BYTES: 20,
} as const;

export const Vec4Layout = {
  x: 0,
  y: 4,
  z: 8,
  w: 12,
  BYTES: 16,
} as const;

export const TweenReadingLayout = {
  size: 0,
  justArrived: 4,
  value: 8,
  goal: 24,
  velocity: 40,
  BYTES: 56,
} as const;

export interface Exports {
  gentlecam_axis_tracker_size: () => number;
  gentlecam_axis_tracker_init: (tracker: number, size: number, position: number, error: number) => number;
  gentlecam_axis_tracker_step: (tracker: number, settings: number, state: number, goal: number, goalVelocity: number, dt: number, position: number, error: number) => number;
  gentlecam_axis_tracker_read: (tracker: number, reading: number, error: number) => number;
  gentlecam_scene_streamed_size: (capacity: number) => number;
  gentlecam_scene_init_streamed: (scene: number, size: number, whole: number, capacity: number, from: number, error: number) => number;
  gentlecam_director_size: () => number;
  gentlecam_director_init: (director: number, size: number, convention: number, error: number) => number;
  gentlecam_director_world_to_screen: (director: number, point: number, screen: number, isInFront: number, error: number) => number;
  gentlecam_director_view_rectangle: (director: number, low: number, high: number, error: number) => number;
  gentlecam_director_overlay: (director: number, overlay: number, error: number) => number;
  gentlecam_director_set_comfort_scale: (director: number, comfortScale: number, error: number) => number;
  gentlecam_director_cut: (director: number, error: number) => number;
  gentlecam_director_shift_origin: (director: number, offset: number, error: number) => number;
  gentlecam_director_activate_camera: (director: number, scene: number, camera: number, error: number) => number;
  gentlecam_director_deactivate_camera: (director: number, error: number) => number;
  gentlecam_director_switch_scene: (director: number, oldScene: number, newScene: number, error: number) => number;
  gentlecam_director_add_trauma: (director: number, amount: number, error: number) => number;
  gentlecam_director_trauma: (director: number, trauma: number, error: number) => number;
  gentlecam_director_kick: (director: number, offset: number, source: number, range: number, error: number) => number;
  gentlecam_director_start_cue: (director: number, scene: number, cue: number, handle: number, error: number) => number;
  gentlecam_director_stop_cue: (director: number, handle: number, error: number) => number;
  gentlecam_director_set_strength: (director: number, handle: number, strength: number, error: number) => number;
  gentlecam_director_set_point: (director: number, handle: number, point: number, error: number) => number;
  gentlecam_director_is_playing: (director: number, handle: number, isPlaying: number, error: number) => number;
  gentlecam_director_live_action_count: (director: number, scene: number, count: number, error: number) => number;
  gentlecam_director_live_action: (director: number, scene: number, index: number, action: number, error: number) => number;
  gentlecam_director_block_offset: (director: number, scene: number, block: number, offset: number, error: number) => number;
  gentlecam_director_recording_size: (ring: number) => number;
  gentlecam_director_start_recording: (director: number, size: number, error: number) => number;
  gentlecam_director_save_recording: (director: number, scene: number, buffer: number, size: number, length: number, error: number) => number;
  gentlecam_director_rig_kind: (director: number, scene: number, kind: number, error: number) => number;
  gentlecam_orbit_set_goal: (director: number, scene: number, channel: number, goal: number, error: number) => number;
  gentlecam_orbit_move_goal: (director: number, scene: number, channel: number, amount: number, error: number) => number;
  gentlecam_orbit_seed: (director: number, scene: number, pose: number, error: number) => number;
  gentlecam_orbit_reset_goal: (director: number, scene: number, channel: number, error: number) => number;
  gentlecam_orbit_value: (director: number, channel: number, value: number, error: number) => number;
  gentlecam_orbit_goal: (director: number, channel: number, goal: number, error: number) => number;
  gentlecam_runner_lock: (director: number, scene: number, axis: number, error: number) => number;
  gentlecam_runner_lock_at: (director: number, scene: number, axis: number, value: number, error: number) => number;
  gentlecam_runner_unlock: (director: number, scene: number, axis: number, error: number) => number;
  gentlecam_runner_take_over: (director: number, scene: number, pose: number, error: number) => number;
  gentlecam_runner_hand_back: (director: number, scene: number, velocity: number, error: number) => number;
  gentlecam_director_guards: (director: number, scene: number, guards: number, error: number) => number;
  gentlecam_director_save: (director: number, buffer: number, size: number, length: number, error: number) => number;
  gentlecam_director_load: (director: number, bytes: number, length: number, error: number) => number;
  gentlecam_director_blend_progress: (director: number, progress: number, isBlending: number, error: number) => number;
  gentlecam_director_screen_ray: (director: number, screen: number, start: number, direction: number, error: number) => number;
  gentlecam_director_mix: (directors: number, weights: number, count: number, shot: number, error: number) => number;
  gentlecam_director_split: (first: number, second: number, reach: number, firstShot: number, secondShot: number, normal: number, parting: number, error: number) => number;
  gentlecam_director_step: (director: number, scene: number, input: number, host: number, shot: number, error: number) => number;
  gentlecam_director_add_chunk: (director: number, scene: number, number: number, chunk: number, x: number, y: number, z: number, host: number, error: number) => number;
  gentlecam_director_drop_chunk: (director: number, scene: number, number: number, host: number, error: number) => number;
  gentlecam_host_list_events: (host: number, list: number, error: number) => number;
  gentlecam_scene_parse: (scene: number, size: number, toml: number, length: number, fileName: number, needed: number, error: number) => number;
  gentlecam_scene_settings_parse: (settings: number, size: number, toml: number, length: number, fileName: number, needed: number, error: number) => number;
  gentlecam_align: () => number;
  gentlecam_scene_size: (settings: number, size: number, error: number) => number;
  gentlecam_scene_init: (scene: number, size: number, settings: number, error: number) => number;
  gentlecam_scene_count: (scene: number, kind: number, count: number, error: number) => number;
  gentlecam_scene_find: (scene: number, kind: number, name: number, id: number, error: number) => number;
  gentlecam_scene_name: (scene: number, kind: number, id: number, name: number, length: number, error: number) => number;
  gentlecam_scene_settings_init: (settings: number, size: number, error: number) => number;
  gentlecam_scene_settings_copy: (settings: number, size: number, source: number, error: number) => number;
  gentlecam_scene_settings_set_number: (settings: number, key: number, value: number, error: number) => number;
  gentlecam_scene_settings_set_bool: (settings: number, key: number, value: number, error: number) => number;
  gentlecam_scene_settings_set_text: (settings: number, key: number, value: number, error: number) => number;
  gentlecam_scene_settings_set_numbers: (settings: number, key: number, values: number, count: number, error: number) => number;
  gentlecam_scene_settings_set_rows: (settings: number, key: number, values: number, count: number, width: number, error: number) => number;
  gentlecam_scene_settings_set_table: (settings: number, key: number, error: number) => number;
  gentlecam_scene_settings_remove: (settings: number, key: number, error: number) => number;
  gentlecam_spring_init: (spring: number, stiffness: number, damping: number, error: number) => number;
  gentlecam_spring_from_frequency: (spring: number, hertz: number, dampingRatio: number, error: number) => number;
  gentlecam_spring_from_half_life: (spring: number, seconds: number, error: number) => number;
  gentlecam_spring_from_deadline: (spring: number, seconds: number, tolerance: number, error: number, velocity: number, refusal: number) => number;
  gentlecam_spring_step_all: (spring: number, offsets: number, velocities: number, count: number, dt: number, error: number) => number;
  gentlecam_version: () => number;
  gentlecam_tween_size: () => number;
  gentlecam_tween_init: (tween: number, size: number, kind: number, value: number, error: number) => number;
  gentlecam_tween_set_goal: (tween: number, goal: number, error: number) => number;
  gentlecam_tween_add_velocity: (tween: number, velocity: number, error: number) => number;
  gentlecam_tween_step: (tween: number, spring: number, dt: number, value: number, error: number) => number;
  gentlecam_tween_follow: (tween: number, spring: number, goal: number, goalVelocity: number, dt: number, value: number, error: number) => number;
  gentlecam_tween_read: (tween: number, reading: number, error: number) => number;
}

// Plays the course (see crates/capi/examples/course). Usage: course SCENE.toml course.txt
import { readFileSync } from "node:fs";
import process from "node:process";

import { AxisTracker, Director, GentlecamError, init, Scene, Spring, Tween } from "gentlecam";
import type { Host, Pose, Quat, Vec2, Vec3 } from "gentlecam";

// The course numbers these as the header does.
const CONVENTIONS = ["y_up", "unity", "unreal", "z_up", "y_up_2d", "y_down_2d"] as const;
const MOTIONS = ["ground", "wall", "zipline", "hang", "air", "jump", "wall_jump"] as const;
const CHANNELS = ["azimuth", "elevation", "roll", "distance", "offset_x", "offset_y", "offset_z", "lens"] as const;
const AXES = ["x", "y", "z"] as const;
const LAWS = ["spring", "direct", "rigid"] as const;
const STATES = ["stay", "bind", "follow", "speed_follow"] as const;
const ITEMS = ["zone", "block", "rail", "cue", "camera"];
const EVENTS = ["enter", "exit", "hit", "marker", "cue_finished", "blend_finished", "overflow"];
const STATUSES = ["ok", "setting", "input", "capacity"];

await init();
const [scenePath = "", coursePath = ""] = process.argv.slice(2);
let director = new Director(Scene.fromToml(readFileSync(scenePath)));
const kept = new Director(director.scene);
let [spring, tracker, handle, lift] = [new Spring(), new AxisTracker(0), 0, 0];
let saved = director.save();
let moveTween: (command: string) => void;
let numbers: number[] = [];
let answers = "";

const n = (at: number): number => numbers[at] ?? NaN;
const vec2 = (at: number): Vec2 => ({ x: n(at), y: n(at + 1) });
const vec3 = (at: number): Vec3 => ({ ...vec2(at), z: n(at + 2) });
const quat = (at: number): Quat => ({ ...vec3(at), w: n(at + 3) });
const pick = <T>(names: readonly T[], index = n(0)): T => names[index] as T;

type Floats = number | Vec2 | Pose | Float32Array;
const flatten = (value: Floats): number[] => (typeof value === "number" ? [value] : (Object.values(value) as Floats[]).flatMap(flatten));

function say(...words: (string | number)[]): void {
  answers += ` ${words.join(" ")}`;
}

function bits(...values: Floats[]): void {
  for (const word of new Uint32Array(Float32Array.from(values.flatMap(flatten)).buffer)) say(word.toString(16).padStart(8, "0"));
}

const host: Host = {
  sphereCast(from, to, radius) {
    say("cast");
    bits(from, to);
    return to.x > from.x ? 8 * radius : null;
  },
  custom(tag, weight) {
    say("custom", tag);
    bits((lift = weight));
  },
  adjust(stage, pose) {
    pose.position[stage === "steady" ? "x" : "y"] += lift;
  },
};

function step(name: string): void {
  const has = (bit: number): boolean => ((n(0) >> bit) & 1) !== 0;
  const [velocity, anchor, facing, tangent] = [0, 1, 2, 3].map((bit) => (has(bit) ? vec3(5 + 3 * bit) : undefined));
  const members = [];
  for (let at = 25; at < numbers.length; at += 5) members.push({ position: vec3(at), radius: n(at + 3), weight: n(at + 4) });
  const time = { dt: n(17), realDt: has(4) ? n(18) : undefined, aspect: n(19) || undefined };
  const subject = { position: vec3(2), motion: pick(MOTIONS, n(1)), velocity, anchor, facing, tangent };
  lift = 0;
  const shot = director.step({ subject, members, drag: vec2(20), stick: vec2(22), zoom: n(24) }, time, name === "events_only" ? {} : host);

  bits(shot.pose, shot.steadyPose, shot.focus, shot.fov, shot.orthoHeight, shot.aspect, shot.timeScale, shot.pixelRemainder);
  say(shot.camera);
  if (shot.axisStates) for (const axis of AXES) say(STATES.indexOf(shot.axisStates[axis]));
  if (shot.overlay) {
    say("overlay", shot.overlay.patch);
    bits(shot.overlay.centre, shot.overlay.size, shot.overlay.strength);
  }
  for (const event of director.events) {
    say("event", EVENTS.indexOf(event.kind), ITEMS.indexOf(event.itemKind), event.name, event.marker, event.handle);
  }
}

function mover<T extends number | Vec2, V extends number | Vec2>(
  make: (start: T) => Tween<T, V>,
  value: (at: number) => T,
  velocity: (at: number) => V,
): (command: string) => void {
  const tween = make(value(1));
  const four = (one: Floats): void => bits(...[...flatten(one), 0, 0, 0].slice(0, 4));
  return (command) => {
    if (command === "move_to") tween.setGoal(value(0));
    if (command === "push") tween.addVelocity(velocity(0));
    if (command === "settle") four(tween.step(spring, n(0)));
    if (command === "follow") four(tween.follow(spring, value(0), velocity(4), n(8)));
    [tween.value, tween.goal, tween.velocity].forEach(four);
    if (tween.justArrived) say("arrived");
  };
}

const TWEENS = [
  () => mover((start) => Tween.scalar(start), n, n),
  () => mover((start) => Tween.vec2(start), vec2, vec2),
  () => mover((start) => Tween.vec3(start), vec3, vec3),
  () => mover((start) => Tween.angle(start), n, n),
  () => mover((start) => Tween.rotation(start), quat, vec3),
];

const commands: Record<string, (name: string) => unknown> = {
  director: () => (director = new Director(director.scene, pick(CONVENTIONS))),
  step,
  screen() {
    const place = director.worldToScreen(vec3(0));
    return place ? bits(place) : say("behind");
  },
  actions() {
    for (const action of director.liveActions()) {
      say("action", action.kind, ITEMS.indexOf(action.itemKind), action.name, action.marker);
      bits(action.weight, action.seconds);
    }
  },
  start: (name) => say((handle = director.startCue(name))),
  stop: () => director.stopCue(handle) || say("ended"),
  strength: () => director.setStrength(handle, n(0)) || say("ended"),
  point: () => director.setPoint(handle, vec3(0)) || say("ended"),
  alive: () => say(Number(director.isPlaying(handle))),
  block: (name) => bits(director.blockOffset(name)),
  activate: (name) => (name === "-" ? director.deactivateCamera() : director.activateCamera(name)),
  rig: () => say(director.orbit ? "orbit" : director.runner ? "runner" : "other"),
  cut: () => director.cut(),
  shift: () => director.shiftOrigin(vec3(0)),
  trauma() {
    director.addTrauma(n(0));
    bits(director.trauma);
  },
  kick: () => director.kick(vec3(0), numbers.length > 3 ? { position: vec3(3), range: n(6) } : undefined),
  comfort: () => director.setComfortScale(n(0)),
  edit: (name) => director.switchScene(director.scene.with({ [name]: n(0) })),
  save: () => say(...(saved = director.save())),
  load: () => director.load(saved),
  keep: () => kept.copyFrom(director),
  roll_back: () => director.copyFrom(kept),
  set_goal: () => director.orbit?.setGoal(pick(CHANNELS), n(1)),
  move_goal: () => director.orbit?.moveGoal(pick(CHANNELS), n(1)),
  reset_goal: () => director.orbit?.resetGoal(pick(CHANNELS)),
  channel() {
    const [value, goal] = [director.orbit?.value(pick(CHANNELS)), director.orbit?.goal(pick(CHANNELS))];
    return value === undefined || goal === undefined ? say("none") : bits(value, goal);
  },
  guards() {
    const { guards } = director;
    return guards ? bits(guards.bottom, guards.top, guards.nearest, guards.farthest) : say("none");
  },
  lock: () => director.runner?.lock(pick(AXES)),
  lock_at: () => director.runner?.lockAt(pick(AXES), n(1)),
  unlock: () => director.runner?.unlock(pick(AXES)),
  take_over: () => director.runner?.takeOver({ position: vec3(0), rotation: quat(3) }),
  hand_back: () => director.runner?.handBack(vec3(0)),
  spring(name) {
    if (name === "weights") spring = Object.assign(new Spring(n(0), n(1)), { feed: 0.5 });
    if (name === "frequency") spring = Spring.fromFrequency(n(0), n(1));
    if (name === "half_life") spring = Spring.fromHalfLife(n(0));
    if (name === "deadline") spring = Spring.fromDeadline(n(0), n(1), n(2), n(3));
    bits(spring.stiffness, spring.damping);
  },
  batch() {
    const values = Float32Array.from(numbers.slice(1));
    spring.stepAll(values.subarray(0, values.length / 2), values.subarray(values.length / 2), n(0));
    bits(values);
  },
  tween: () => (moveTween = pick(TWEENS)()),
  tracker: () => (tracker = new AxisTracker(n(0))),
  track() {
    const position = tracker.step({ law: pick(LAWS), rate: n(1), bindRate: n(2) }, pick(STATES, n(3)), n(4), n(5), n(6));
    bits(position, tracker.position, tracker.velocity);
    say(STATES.indexOf(tracker.state));
  },
};

for (const line of readFileSync(coursePath, "utf8").trimEnd().split("\n")) {
  const [command = "", name = "", ...words] = line.split(" ");
  numbers = words.map(Number);
  answers += command;
  try {
    (commands[command] ?? (() => moveTween(command)))(name);
  } catch (error) {
    if (!(error instanceof GentlecamError)) throw error;
    say("refused", STATUSES.indexOf(error.status), `${error.field}:`, error.message);
  }
  answers += "\n";
}
process.stdout.write(answers);

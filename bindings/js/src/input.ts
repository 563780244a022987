import { toNumber } from "./enums.js";
import { Has, InputLayout, MemberLayout, Motion, NumberedTargetLayout } from "./generated/header.js";
import { scratch, struct } from "./module.js";
import { type Point, type Vec2, writeFloat, writeUint, writeVec2, writeVec3 } from "./values.js";

/** What is filmed, as it is at the end of a step, in the engine's axes and units. */
export interface Subject {
  position: Point;
  /** What it is doing; `ground` unless given. */
  motion?: Motion | undefined;
  /** In units per second of game time. Without it the velocity is estimated, about 50 ms late. */
  velocity?: Point | undefined;
  /** Where the rope's end would rest, while the motion is `hang`. */
  anchor?: Point | undefined;
  /** The way that it faces, of any length, for look-ahead and recentring. */
  facing?: Point | undefined;
  /** The direction of the track, of any length, for an action that follows it. */
  tangent?: Point | undefined;
  /** Its own up, of any length. One of no length keeps the last. */
  up?: Point | undefined;
  /** What it rides. */
  carrier?: Carrier | undefined;
}

/** A lift, a train or a turning deck. */
export interface Carrier {
  /** At the subject's place, in units per second of game time. */
  velocity: Point;
  /** Its angular velocity in radians a second, as the engine's own physics gives it; none unless given. */
  spin?: Point | undefined;
}

/** Something that a camera may follow, look at or lock on to. */
export interface NumberedTarget {
  /** What the scene calls it, from 1 up. */
  number: number;
  /** If it is not finite, the target counts as missing. */
  position: Point;
}

/** How fast the game is turning an orbit's goals, in radians a second. */
export interface GoalVelocity {
  azimuth?: number | undefined;
  elevation?: number | undefined;
  roll?: number | undefined;
}

/** One of the things that a camera with a group keeps in view. */
export interface Member {
  position: Point;
  /** The radius of the ball around it that stays in view; 0 unless given. */
  radius?: number | undefined;
  /** From 1, the default, where it is kept in view, to 0, where it is left out. */
  weight?: number | undefined;
}

/** Where the subject will be. It may be of any length in each step. */
export interface Future {
  /** Up to 128, ending before the next cut. */
  positions: readonly Point[];
  /** The seconds of game time to the first, and between each and the next. */
  spacing: number;
}

/** The time that one step covers. */
export interface Frame {
  /** Seconds of game time. 0 is a pause. */
  dt: number;
  /** Seconds on the wall clock, when the game is slowed or paused. */
  realDt?: number | undefined;
  /** The screen's width over its height, in place of the lens's own. */
  aspect?: number | undefined;
}

/** The subject of one step, with any further subjects and what the player did. */
export interface Input {
  /** What is filmed. It sets off the zones and blocks. */
  subject: Subject;
  /** Up to 64 things for a group to keep in view. List the subject too. */
  members?: readonly Member[] | undefined;
  /** For a camera with foresight. */
  future?: Future | undefined;
  /** Up to 64 targets that there are in this step. */
  targets?: readonly NumberedTarget[] | undefined;
  /** With this, a steady turn of an orbit's goals has no lag. */
  goalVelocity?: GoalVelocity | undefined;
  /** How far the player looks about, right and up, each from -1 to 1, for a camera with a `look_reach`. */
  look?: Readonly<Vec2> | undefined;
  /** For a map: the stick or the keys that pan it, right and up, each from -1 to 1. */
  pan?: Readonly<Vec2> | undefined;
  /** For a map: where the pointer is on screen, from 0 to 1 from the bottom left. */
  cursor?: Readonly<Vec2> | undefined;
  /** With that: whether it grabs the ground. */
  isGrabbing?: boolean | undefined;
  /** For a map: the distance between two fingers, over that in the step before. */
  pinch?: number | undefined;
  /** How far the pointer was dragged, in pixels, right and up. Under `y_down_2d` too, so negate a page's Y. */
  drag?: Readonly<Vec2> | undefined;
  /** The stick's tilt, right and up, each from -1 to 1, with its dead zone removed unless the camera has a `stick` table. */
  stick?: Readonly<Vec2> | undefined;
  /** How far to zoom in, in notches of a wheel. */
  zoom?: number | undefined;
}

const POINT_BYTES = 12;
const OPTIONAL_VECTORS = ["velocity", "anchor", "facing", "tangent", "up"] as const;

export function passInput(given: Input, frame: Frame): number {
  const { subject, members, future, targets, goalVelocity, drag, stick, zoom, look, pan, cursor, isGrabbing, pinch } = given;
  const input = struct(InputLayout);
  let has = frame.realDt === undefined ? 0 : Has.real_dt;
  for (const field of OPTIONAL_VECTORS) {
    const vector = subject[field];
    if (!vector) continue;
    has |= Has[field];
    writeVec3(input + InputLayout[field], vector);
  }
  if (subject.carrier) {
    has |= Has.carrier;
    writeVec3(input + InputLayout.carrierVelocity, subject.carrier.velocity);
    if (subject.carrier.spin) writeVec3(input + InputLayout.carrierSpin, subject.carrier.spin);
  }
  if (goalVelocity) {
    has |= Has.goal_velocity;
    const { azimuth = 0, elevation = 0, roll = 0 } = goalVelocity;
    writeVec3(input + InputLayout.goalVelocity, { x: azimuth, y: elevation, z: roll });
  }
  if (cursor) {
    has |= Has.cursor;
    writeVec2(input + InputLayout.cursor, cursor);
    writeUint(input + InputLayout.isGrabbing, isGrabbing ? 1 : 0);
  }
  writeUint(input + InputLayout.has, has);
  writeVec3(input + InputLayout.position, subject.position);
  writeUint(input + InputLayout.motion, toNumber(Motion, subject.motion ?? "ground", "motion"));
  writeFloat(input + InputLayout.dt, frame.dt);
  writeFloat(input + InputLayout.realDt, frame.realDt ?? 0);
  writeFloat(input + InputLayout.aspect, frame.aspect ?? 0);
  writeFloat(input + InputLayout.zoom, zoom ?? 0);
  if (drag) writeVec2(input + InputLayout.drag, drag);
  if (stick) writeVec2(input + InputLayout.stick, stick);
  if (look) writeVec2(input + InputLayout.look, look);
  if (pan) writeVec2(input + InputLayout.pan, pan);
  writeFloat(input + InputLayout.pinch, pinch ?? 0);
  if (members) {
    writeUint(input + InputLayout.members, passMembers(members));
    writeUint(input + InputLayout.memberCount, members.length);
    writeUint(input + InputLayout.memberSize, MemberLayout.BYTES);
  }
  if (future) {
    writeUint(input + InputLayout.future, passPoints(future.positions));
    writeUint(input + InputLayout.futureCount, future.positions.length);
    writeFloat(input + InputLayout.futureSpacing, future.spacing);
  }
  if (targets) {
    writeUint(input + InputLayout.targets, passTargets(targets));
    writeUint(input + InputLayout.targetCount, targets.length);
  }
  return input;
}

function passTargets(targets: readonly NumberedTarget[]): number {
  const first = scratch(targets.length * NumberedTargetLayout.BYTES);
  targets.forEach(({ number, position }, index) => {
    const target = first + index * NumberedTargetLayout.BYTES;
    writeUint(target + NumberedTargetLayout.number, number);
    writeVec3(target + NumberedTargetLayout.position, position);
  });
  return first;
}

function passPoints(points: readonly Point[]): number {
  const first = scratch(points.length * POINT_BYTES);
  points.forEach((point, index) => {
    writeVec3(first + index * POINT_BYTES, point);
  });
  return first;
}

function passMembers(members: readonly Member[]): number {
  const first = scratch(members.length * MemberLayout.BYTES);
  members.forEach(({ position, radius = 0, weight = 1 }, index) => {
    const member = first + index * MemberLayout.BYTES;
    writeVec3(member + MemberLayout.position, position);
    writeFloat(member + MemberLayout.radius, radius);
    writeFloat(member + MemberLayout.weight, weight);
  });
  return first;
}

import { toName } from "./enums.js";
import { AxisState, GuardsLayout, ItemKind as ItemKinds, LiveActionLayout, OverlayLayout, Reasons, ShotLayout } from "./generated/header.js";
import { textAt } from "./module.js";
import type { ItemKind, Names } from "./scene.js";
import { type Pose, readFloat, readPose, readUint, readVec2, readVec3, type Vec2, type Vec3 } from "./values.js";

/** A screen distortion patch for the engine to draw. */
export interface Overlay {
  /** Which of the game's patches. */
  patch: number;
  /** Its centre on screen, from 0 to 1 from the bottom left. */
  centre: Vec2;
  /** Its diameter, in screen heights. */
  size: number;
  /** How strongly to draw it, with the action's blend included. */
  strength: number;
}

/** The state of the tracker along each of the engine's axes. */
export interface AxisStates {
  x: AxisState;
  y: AxisState;
  z: AxisState;
}

/** The camera for one frame, in the engine's axes. */
export interface Shot {
  /** The final pose: the one to draw with. */
  pose: Pose;
  /** The pose before shake, impacts and pixel snapping: the one to aim and cull with. */
  steadyPose: Pose;
  /** The point that the camera tracks. */
  focus: Vec3;
  /** The field of view in radians: horizontal for Unreal, else vertical. 0 if orthographic. */
  fov: number;
  /** The height of the view in world units. 0 unless orthographic. */
  orthoHeight: number;
  /** The screen's width over its height. */
  aspect: number;
  /** The speed at which the game should run: 1 unless bullet time is on. */
  timeScale: number;
  /** What pixel snapping took off the position, in pixels, right and up in every convention. */
  pixelRemainder: Vec2;
  /** The name of the camera that is live, or being blended to. */
  camera: string;
  /** The states of a runner's trackers. Other rigs have none. */
  axisStates: AxisStates | undefined;
  /** The overlay of the highest priority, if one is live. */
  overlay: Overlay | undefined;
  /** What held or moved it beyond plain tracking, such as `cut` or `wall`. Later versions may add more. */
  reasons: string[];
  /** How near a wall has forced the camera: 0 at its own distance, and 1 at the subject's head. */
  closeness: number;
}

/** An action that is playing, for a debugging display. */
export interface LiveAction {
  /** What kind of action it is, such as `shake`. */
  kind: string;
  /** The kind of item that started it: a zone, a cue or a rail. */
  itemKind: ItemKind;
  /** That item's name. */
  name: string;
  /** If the item is a rail, the marker's place among the rail's; else 0. */
  marker: number;
  /** Its blend times its strength, from 0 to 1. */
  weight: number;
  /** The seconds since it started. */
  seconds: number;
}

/** One screen for two players. Draw both shots over all of it, and keep of each its side of a line through the middle. */
export interface SplitScreen {
  shots: [Shot, Shot];
  /** Square to the line in pixels, right and up, and pointing into the second player's side. */
  normal: Vec2;
  /** 0 while one shot will do, and rising to 1 as they part. */
  parting: number;
}

/** The guards that are in force, as actions leave them, for a debugging display. */
export interface Guards {
  /** The lower height guard, in screen heights from the bottom. */
  bottom: number;
  /** The upper height guard, likewise. */
  top: number;
  /** The near depth guard, in world units from the camera. */
  nearest: number;
  /** The far depth guard, likewise. */
  farthest: number;
}

/** @internal */
export function readGuards(at: number): Guards {
  const read = (guard: keyof Guards): number => readFloat(at + GuardsLayout[guard]);
  return { bottom: read("bottom"), top: read("top"), nearest: read("nearest"), farthest: read("farthest") };
}

/** @internal */
export function readShot(at: number, scene: Names, overlay: Overlay | undefined): Shot {
  const state = (axis: number): AxisState => toName(AxisState, readUint(at + ShotLayout.axisStates + 4 * axis));
  return {
    pose: readPose(at + ShotLayout.pose),
    steadyPose: readPose(at + ShotLayout.steadyPose),
    focus: readVec3(at + ShotLayout.focus),
    fov: readFloat(at + ShotLayout.fov),
    orthoHeight: readFloat(at + ShotLayout.orthoHeight),
    aspect: readFloat(at + ShotLayout.aspect),
    timeScale: readFloat(at + ShotLayout.timeScale),
    pixelRemainder: readVec2(at + ShotLayout.pixelRemainder),
    camera: scene.nameOf("camera", readUint(at + ShotLayout.camera)),
    axisStates: readUint(at + ShotLayout.hasAxisStates) ? { x: state(0), y: state(1), z: state(2) } : undefined,
    overlay,
    reasons: Object.entries(Reasons).flatMap(([name, bit]) => (readUint(at + ShotLayout.reasons) & bit ? [name] : [])),
    closeness: readFloat(at + ShotLayout.closeness),
  };
}

/** @internal */
export function readOverlay(at: number): Overlay {
  return {
    patch: readUint(at + OverlayLayout.patch),
    centre: readVec2(at + OverlayLayout.centre),
    size: readFloat(at + OverlayLayout.diameter),
    strength: readFloat(at + OverlayLayout.strength),
  };
}

/** @internal */
export function readLiveAction(at: number, scene: Names): LiveAction {
  const itemKind = toName(ItemKinds, readUint(at + LiveActionLayout.itemKind)) as ItemKind;
  return {
    kind: textAt(at + LiveActionLayout.kind, LiveActionLayout.BYTES - LiveActionLayout.kind),
    itemKind,
    name: scene.nameOf(itemKind, readUint(at + LiveActionLayout.id)),
    marker: readUint(at + LiveActionLayout.marker),
    weight: readFloat(at + LiveActionLayout.weight),
    seconds: readFloat(at + LiveActionLayout.seconds),
  };
}

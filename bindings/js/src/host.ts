// What a step tells the game, and asks of it.
import { toName } from "./enums.js";
import { CameraEventLayout, EventKind as EventKinds, HostLayout, ItemKind as ItemKinds, Stage } from "./generated/header.js";
import { scratch, wasm } from "./module.js";
import type { ItemKind, Names } from "./scene.js";
import { type Pose, readPose, readUint, readVec3, type Vec3, writeFloat, writePose, writeUint } from "./values.js";

/** What happened, unless it was to a room. */
export type EventKind = "enter" | "exit" | "hit" | "marker" | "cue_finished" | "blend_finished" | "overflow";

/** A named room has begun to confine the view, or the view has arrived in it. */
export interface RoomEvent {
  kind: "room" | "room_shown";
  name: string;
}

/** @internal */
export interface Happenings {
  events: CameraEvent[];
  roomEvents: RoomEvent[];
}

/** Something that happened during a step. */
export interface CameraEvent {
  kind: EventKind;
  /** The kind of item that it happened to. */
  itemKind: ItemKind;
  /** That item's name. */
  name: string;
  /** If the item is a rail, the marker's place among the rail's; else 0. */
  marker: number;
  /** The handle of the cue that finished, or 0. */
  handle: number;
}

/**
 * The game's side of a step. A callback cannot call the director that is stepping. If one throws,
 * the step is completed without it and then throws the same.
 */
export interface Host {
  /** For walls and occlusion: how far a ball can move from one point towards another; nothing if all the way. */
  sphereCast?(from: Vec3, to: Vec3, radius: number): number | null | undefined;
  /** Receives the tag and weight of each live custom action, before `adjust` is called. */
  custom?(tag: number, weight: number): void;
  /**
   * Adds the game's own effect, by changing `pose` or by returning another. It is called at both
   * stages, so act on one. It never reaches the tracking.
   */
  adjust?(stage: Stage, pose: Pose): Pose | void;
}

interface Step {
  host: Host;
  scene: Names;
  happenings: Happenings;
  thrown: unknown[];
}

const OPTIONAL = ["sphereCast", "custom", "adjust"] as const;

/** The steps under way. A callback's `user` is a place in it. */
const steps: Step[] = [];

/** No exception may unwind through the module, which would leave the director half stepped. */
function answer<T>(user: number, fallback: T, work: (step: Step) => T): T {
  const step = steps[user] as Step;
  try {
    return work(step);
  } catch (error) {
    step.thrown.push(error);
    return fallback;
  }
}

/** @internal */
export const imports = {
  on_event(user: number, at: number): void {
    const { happenings, scene } = steps[user] as Step;
    const kind = toName(EventKinds, readUint(at + CameraEventLayout.kind));
    const itemKind = toName(ItemKinds, readUint(at + CameraEventLayout.itemKind));
    const name = scene.nameOf(itemKind, readUint(at + CameraEventLayout.id));
    if (kind === "room" || kind === "room_shown") return void happenings.roomEvents.push({ kind, name });
    happenings.events.push({
      kind,
      itemKind: itemKind as ItemKind,
      name,
      marker: readUint(at + CameraEventLayout.marker),
      handle: readUint(at + CameraEventLayout.handle),
    });
  },
  on_sphere_cast(user: number, from: number, to: number, radius: number, distance: number): boolean {
    // A hit with no distance keeps the camera as far in as it was.
    return answer(user, true, ({ host }) => {
      const hit = host.sphereCast?.(readVec3(from), readVec3(to), radius) ?? undefined;
      if (hit !== undefined) writeFloat(distance, hit);
      return hit !== undefined;
    });
  },
  on_custom(user: number, tag: number, weight: number): void {
    answer(user, undefined, ({ host }) => host.custom?.(tag >>> 0, weight));
  },
  on_adjust(user: number, stage: number, at: number): void {
    answer(user, undefined, ({ host }) => {
      const pose = readPose(at);
      // An arrow function that changes `pose` may return anything.
      const returned = host.adjust?.(toName(Stage, stage), pose) as Partial<Pose> | undefined;
      writePose(at, { position: returned?.position ?? pose.position, rotation: returned?.rotation ?? pose.rotation });
    });
  },
};

/**
 * Calls `step` with the address of a host, which adds to `happenings`.
 * @internal
 */
export function hosted(host: Host, scene: Names, happenings: Happenings, step: (address: number) => void): void {
  const address = scratch(HostLayout.BYTES);
  const state: Step = { host, scene, happenings, thrown: [] };
  wasm().gentlecam_wasm_host(address);
  for (const callback of OPTIONAL) if (!host[callback]) writeUint(address + HostLayout[callback], 0);
  writeUint(address + HostLayout.user, steps.push(state) - 1);
  try {
    step(address);
  } finally {
    steps.pop();
  }
  if (state.thrown.length > 0) throw state.thrown[0];
}

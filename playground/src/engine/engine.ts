// The real library, compiled to wasm.

import type { Vec3 } from "../math";
import { type Caller, callerOf, instantiate } from "./module";
import type { Calls } from "./types";

/** How far a ball can go from one point to another; negative if all the way. */
export type Cast = (...ray: [...from: Vec3, ...to: Vec3, radius: number]) => number;

/** What answers the camera's casts. */
export const walls: { cast?: Cast } = {};

const cast: Cast = (...ray) => walls.cast?.(...ray) ?? -1;
export const call: Caller<Calls> = callerOf(await instantiate("gentlecam.wasm", { cast }));

// The second wasm module, which the first page does without.

import type { Vec2 } from "../math";
import type { Cast } from "./engine";
import { type Bytes, type Caller, callerOf, type Exports, instantiate } from "./module";
import type { Edit } from "./types";

export interface Finding {
  t: number;
  seconds: number;
  text: string;
}

export interface Audited {
  findings: Finding[];
  rmsAcceleration: number;
  peakAcceleration: number;
  travel: number;
  turning: number;
}

export interface Fitted {
  edits: Edit[];
  camera: string;
  figures: [title: string, beforeAndAfter: Vec2][];
  settings: string;
}

/** A `scene` is the text of one. */
export interface ToolCalls {
  openWorld: (request: { name: string; scene: string }) => { address: number; count: number };
  audit: (request: { name: string; scene: string }) => Audited;
  fit: (request: { name: string; scene: string; sceneName: string; offBase: number }) => Fitted;
}

export interface NamedFile {
  name: string;
  file: Bytes;
}

export interface Tools {
  call: Caller<ToolCalls>;
  cast: Cast;
  memory: WebAssembly.Memory;
}

export async function loadTools(progress: (share: number) => void = () => undefined): Promise<Tools> {
  const wasm = (await instantiate("tools.wasm", { progress })) as Exports & { cast: Cast };
  return { call: callerOf(wasm), cast: wasm.cast, memory: wasm.memory };
}

import { GentlecamError } from "./error.js";
import { ItemKind as ItemKinds } from "./generated/header.js";
import type * as Settings from "./generated/settings.js";
import { Keys } from "./keys.js";
import { Block, call, scoped, scratch, textAt } from "./module.js";
import { readUint } from "./values.js";

/** A kind of named thing in a scene, apart from a room. */
export type ItemKind = "zone" | "block" | "rail" | "cue" | "camera";
/** @internal */
export type AnyItemKind = ItemKinds;

/**
 * What knows its items' names.
 * @internal
 */
export type Names = Pick<Scene, "nameOf">;

/** @internal */
export function readName(scene: number, kind: AnyItemKind, id: number): string {
  return scoped((module) => {
    const [name, length] = [scratch(4), scratch(4)];
    call(module.gentlecam_scene_name, scene, ItemKinds[kind], id, name, length);
    return textAt(readUint(name), readUint(length));
  });
}

/** Cameras and a level, checked and ready to play. It never changes, and directors may share it. */
export class Scene {
  readonly #keys: Keys;
  readonly #block: Block;
  readonly #names = new Map<AnyItemKind, readonly string[]>();
  #isPinned = false;

  /** From the keys of a scene file, in the same units: `new Scene({ runner: { distance: 12 } })`. */
  constructor(settings: Settings.Scene);
  /** @internal */
  constructor(keys: Keys);
  constructor(settings: Settings.Scene | Keys) {
    const keys = settings instanceof Keys ? settings : setAll(Keys.empty(), settings);
    this.#keys = keys;
    this.#block = scoped((module) => {
      const size = scratch(4);
      call(module.gentlecam_scene_size, keys.block.address, size);
      const block = new Block(readUint(size));
      call(module.gentlecam_scene_init, block.address, block.size, keys.block.address);
      return block;
    });
    for (const kind of ["zone", "block", "rail", "cue", "camera", "room"] as const) {
      this.#names.set(kind, Object.freeze(this.#readNames(kind)));
    }
  }

  /** Reads the text or the bytes of a scene file. `fileName` is for messages. */
  static fromToml(toml: string | Uint8Array, fileName = "scene.toml"): Scene {
    const bytes = typeof toml === "string" ? new TextEncoder().encode(toml) : new Uint8Array(toml);
    return new Scene(Keys.parse(bytes, fileName));
  }

  /** A copy with other values at some paths: `{ "zone.2.fov": 40 }`. `undefined` takes a key away. */
  with(changes: Readonly<Record<string, unknown>>): Scene {
    return new Scene(setAll(this.#keys.copy(), changes));
  }

  /** The names of the items of one kind, in the scene's order. */
  names(kind: ItemKind): readonly string[];
  /** Those of the level's rooms. */
  names(kind: ItemKind | "room"): readonly string[];
  names(kind: AnyItemKind): readonly string[] {
    return this.#names.get(kind) ?? [];
  }

  /** Frees its memory now, without waiting for the garbage collector, unless it has been part of a streamed level. */
  free(): void {
    if (!this.#isPinned) this.#block.free();
    this.#keys.block.free();
  }

  /** @internal */
  get address(): number {
    return this.#block.address;
  }

  /** @internal */
  nameOf(kind: AnyItemKind, id: number): string {
    return this.names(kind)[id] ?? readName(this.address, kind, id);
  }

  /**
   * Its address, for a streamed scene to point to.
   * @internal
   */
  pinned(): number {
    this.#isPinned = true;
    return this.address;
  }

  /** @internal */
  idOf(kind: ItemKind, name: string): number {
    const id = this.names(kind).indexOf(name);
    if (id < 0) throw new GentlecamError("input", kind, `the scene has no ${kind} named "${name}"`);
    return id;
  }

  #readNames(kind: AnyItemKind): string[] {
    return scoped((module) => {
      const count = scratch(4);
      call(module.gentlecam_scene_count, this.address, ItemKinds[kind], count);
      return Array.from({ length: readUint(count) }, (_, id) => readName(this.address, kind, id));
    });
  }
}

function setAll(keys: Keys, values: object): Keys {
  for (const [path, value] of Object.entries(values)) keys.set(path, value);
  return keys;
}

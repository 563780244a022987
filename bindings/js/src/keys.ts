import { GentlecamError } from "./error.js";
import { Block, call, passBytes, passText, scoped, scratch, wasm } from "./module.js";
import { readUint } from "./values.js";

const FIRST_SIZE = 4096;

const isCapacity = (error: unknown): boolean => error instanceof GentlecamError && error.status === "capacity";

/** A scene's settings in the module's memory, which grows as they do. */
export class Keys {
  private constructor(public block: Block) {}

  static empty(): Keys {
    const block = new Block(FIRST_SIZE);
    call(wasm().gentlecam_scene_settings_init, block.address, block.size);
    return new Keys(block);
  }

  static parse(toml: Uint8Array, fileName: string): Keys {
    return scoped((module) => {
      const [bytes, name, needed] = [passBytes(toml), passText(fileName, "file_name"), scratch(4)];
      for (let size = FIRST_SIZE + toml.length; ; size = readUint(needed)) {
        const block = new Block(size);
        try {
          call(module.gentlecam_scene_settings_parse, block.address, size, bytes, toml.length, name, needed);
          return new Keys(block);
        } catch (error) {
          block.free();
          if (readUint(needed) <= size) throw error;
        }
      }
    });
  }

  copy(size = this.block.size): Keys {
    const source = this.block.address;
    const block = new Block(size);
    call(wasm().gentlecam_scene_settings_copy, block.address, size, source);
    return new Keys(block);
  }

  /** Puts any value at a path; `undefined` takes it away. */
  set(path: string, value: unknown): void {
    for (;;) {
      try {
        scoped(() => this.setAlone(path, value));
        break;
      } catch (error) {
        if (!isCapacity(error)) throw error;
        const { block } = this.copy(2 * this.block.size);
        this.block.free();
        this.block = block;
      }
    }
    // The module refuses a path that is deeper than a scene can be, which ends a cycle too.
    if (typeof value === "object" && value !== null) {
      for (const [key, inner] of Object.entries(value)) this.set(`${path}.${key}`, inner);
    }
  }

  /** A list or a table is left empty. */
  private setAlone(path: string, value: unknown): void {
    const [module, keys, key] = [wasm(), this.block.address, passText(path, "key")];
    if (value === undefined || value === null) call(module.gentlecam_scene_settings_remove, keys, key);
    else if (typeof value === "number") call(module.gentlecam_scene_settings_set_number, keys, key, value);
    else if (typeof value === "boolean") call(module.gentlecam_scene_settings_set_bool, keys, key, Number(value));
    else if (typeof value === "string") call(module.gentlecam_scene_settings_set_text, keys, key, passText(value, "value"));
    else if (Array.isArray(value) || ArrayBuffer.isView(value)) call(module.gentlecam_scene_settings_set_numbers, keys, key, 0, 0);
    else if (typeof value === "object") call(module.gentlecam_scene_settings_set_table, keys, key);
    else throw new GentlecamError("setting", path, `${path} must not be a ${typeof value}`);
  }
}

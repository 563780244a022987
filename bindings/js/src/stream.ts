// A scene with chunks added to it.
import { Block, call, wasm } from "./module.js";
import { type AnyItemKind, readName, type Scene } from "./scene.js";

/**
 * Directors that are copies share one until one of them changes it.
 * @internal
 */
export class Stream {
  readonly #block: Block;
  /** It points into these, and so keeps them from the garbage collector. */
  readonly chunks: Map<number, Scene>;
  isShared = false;

  constructor(
    readonly whole: Scene,
    readonly capacity = 16,
    from?: Stream,
  ) {
    this.#block = new Block(wasm().gentlecam_scene_streamed_size(capacity));
    call(wasm().gentlecam_scene_init_streamed, this.address, this.#block.size, whole.pinned(), capacity, from?.address ?? 0);
    this.chunks = new Map(from?.chunks);
  }

  get address(): number {
    return this.#block.address;
  }

  /** This, or a copy that may be changed and has room for so many more chunks. */
  own(more: number): Stream {
    const isFull = this.chunks.size + more > this.capacity;
    return isFull || this.isShared ? new Stream(this.whole, this.capacity * (isFull ? 2 : 1), this) : this;
  }

  nameOf(kind: AnyItemKind, id: number): string {
    return this.whole.names(kind)[id] ?? readName(this.address, kind, id);
  }
}

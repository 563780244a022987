// The wasm instance, its memory, and calls into it.
import { toName } from "./enums.js";
import { GentlecamError } from "./error.js";
import { ErrorLayout, type Exports, Status } from "./generated/header.js";

interface Module extends Exports {
  memory: WebAssembly.Memory;
  gentlecam_wasm_alloc: (size: number) => number;
  gentlecam_wasm_free: (address: number, size: number) => void;
  gentlecam_wasm_host: (address: number) => void;
}

type Span = readonly [address: number, size: number];

const SCRATCH_BYTES = 16384;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

let instance: Module | undefined;
let cachedView = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
let errorAddress = 0;
let scratchTop = 0;
let scratchEnd = 0;
/** How many calls are under way: more than one inside a callback. */
let depth = 0;
/** What to free once no call can be using it. */
const doomed: Span[] = [];

export function attach(loaded: WebAssembly.Instance): void {
  instance = loaded.exports as unknown as Module;
  errorAddress = allocate(ErrorLayout.BYTES);
  scratchTop = allocate(SCRATCH_BYTES);
  scratchEnd = scratchTop + SCRATCH_BYTES;
}

export function wasm(): Module {
  if (!instance) throw new GentlecamError("uninitialised", "", "await init() before using Gentlecam");
  return instance;
}

/** Good until the next call into the module, which may grow its memory. */
export function view(): DataView {
  const { buffer } = wasm().memory;
  if (cachedView.buffer !== buffer) cachedView = new DataView(buffer);
  return cachedView;
}

export function bytesAt(address: number, length: number): Uint8Array {
  return new Uint8Array(wasm().memory.buffer, address, length);
}

function allocate(size: number): number {
  const address = size < 2 ** 31 ? wasm().gentlecam_wasm_alloc(size) >>> 0 : 0;
  if (address === 0) throw new GentlecamError("capacity", "", `there is no memory for ${size} bytes`);
  return address;
}

function release(span: Span): void {
  if (depth > 0) doomed.push(span);
  else wasm().gentlecam_wasm_free(...span);
}

/** Runs `work`, which may take `scratch` memory until it returns. */
export function scoped<T>(work: (module: Module) => T): T {
  const [module, top] = [wasm(), scratchTop];
  depth++;
  try {
    return work(module);
  } finally {
    scratchTop = top;
    if (--depth === 0 && doomed.length > 0) doomed.splice(0).forEach(release);
  }
}

/** Zeroed memory for arguments and results, inside `scoped`. */
export function scratch(size: number): number {
  const padded = Math.ceil(size / 4) * 4;
  if (scratchTop + padded > scratchEnd) {
    const address = allocate(size);
    release([address, size]);
    return address;
  }
  const [address, memory] = [scratchTop, view()];
  for (; scratchTop < address + padded; scratchTop += 4) memory.setUint32(scratchTop, 0);
  return address;
}

/** Scratch memory for a struct that starts with its own size. */
export function struct(layout: { readonly size: 0; readonly BYTES: number }): number {
  const address = scratch(layout.BYTES);
  view().setUint32(address, layout.BYTES, true);
  return address;
}

export function passBytes(bytes: Uint8Array): number {
  const address = scratch(bytes.length);
  bytesAt(address, bytes.length).set(bytes);
  return address;
}

export function passText(text: string, field: string): number {
  if (text.includes("\0")) throw new GentlecamError("input", field, `${field} must not hold a NUL`);
  return passBytes(encoder.encode(`${text}\0`));
}

/** The text at `address`, up to its NUL or to `length`. */
export function textAt(address: number, length: number): string {
  const bytes = bytesAt(address, length);
  return decoder.decode(bytes.subarray(0, bytes.includes(0) ? bytes.indexOf(0) : length));
}

/** Calls a function whose last argument is the error, and throws if it is refused. */
export function call<Arguments extends number[]>(
  entry: (...all: [...Arguments, number]) => number,
  ...given: Arguments
): void {
  check(entry(...given, errorAddress));
}

/** As `call`, but returns false for the one refusal that comes up in ordinary play. */
export function attempt<Arguments extends number[]>(
  ordinary: Status,
  entry: (...all: [...Arguments, number]) => number,
  ...given: Arguments
): boolean {
  const status = entry(...given, errorAddress);
  if (status !== Status[ordinary]) check(status);
  return status === Status.ok;
}

function check(status: number): void {
  if (status === Status.ok) return;
  const message = textAt(errorAddress + ErrorLayout.message, ErrorLayout.field - ErrorLayout.message);
  const field = textAt(errorAddress + ErrorLayout.field, ErrorLayout.line - ErrorLayout.field);
  const line = view().getUint32(errorAddress + ErrorLayout.line, true);
  throw new GentlecamError(toName(Status, status), field, message, line || undefined);
}

const collected = new FinalizationRegistry<Span>(release);

/** Memory in the module that is freed with its owner, or sooner by `free`. */
export class Block {
  #address: number;

  constructor(readonly size: number) {
    this.#address = allocate(size);
    collected.register(this, [this.#address, size], this);
  }

  get address(): number {
    if (this.#address === 0) throw new GentlecamError("uninitialised", "", "it must not be used after free()");
    return this.#address;
  }

  free(): void {
    if (collected.unregister(this)) release([this.#address, this.size]);
    this.#address = 0;
  }
}

// Calls into a wasm module. Requests and replies cross as JSON; files cross as bytes.

export interface Exports {
  memory: WebAssembly.Memory;
  inbox: (length: number) => number;
  call: (requestLength: number) => number;
  outbox: () => number;
}

/** The library's or the command's own account of why it refuses something. */
export class Refusal extends Error {}

export type Bytes = Uint8Array<ArrayBuffer> | string;

export type Caller<Calls extends Record<keyof Calls, (request: never) => unknown>> = <
  Name extends keyof Calls,
>(
  name: Name,
  request: Parameters<Calls[Name]>[0],
  file?: Bytes,
) => ReturnType<Calls[Name]>;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export async function instantiate(url: string, page: WebAssembly.ModuleImports): Promise<Exports> {
  const response = await fetch(url);
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), { page });
  return instance.exports as unknown as Exports;
}

export function callerOf(wasm: Exports): (name: PropertyKey, request: unknown, file?: Bytes) => never {
  return (name, request, file = "") => {
    const head = encoder.encode(JSON.stringify({ [name]: request }));
    const body = typeof file === "string" ? encoder.encode(file) : file;
    // Either call may grow the memory, which detaches every earlier view of it.
    const start = wasm.inbox(head.length + body.length) >>> 0;
    const inbox = new Uint8Array(wasm.memory.buffer, start);
    inbox.set(head);
    inbox.set(body, head.length);
    const length = wasm.call(head.length);
    const text = decoder.decode(new Uint8Array(wasm.memory.buffer, wasm.outbox() >>> 0, length));
    const reply = JSON.parse(text) as { Ok: never } | { Err: string };
    if ("Err" in reply) throw new Refusal(reply.Err);
    return reply.Ok;
  };
}

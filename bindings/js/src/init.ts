import { imports } from "./host.js";
import { attach } from "./module.js";

let loading: Promise<void> | undefined;

/**
 * Loads the wasm module, once. Await it before anything else.
 *
 * @param source The URL or the bytes of `gentlecam.wasm`, if it does not lie beside this file.
 */
export function init(
  source: URL | string | BufferSource | WebAssembly.Module = new URL("./gentlecam.wasm", import.meta.url),
): Promise<void> {
  loading ??= load(source).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(source: URL | string | BufferSource | WebAssembly.Module): Promise<void> {
  const code = typeof source === "string" || source instanceof URL ? await download(source) : source;
  const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
  attach(await WebAssembly.instantiate(module, { host: imports }));
}

async function download(url: URL | string): Promise<BufferSource> {
  // Not an import, which a bundler for the browser would try to resolve.
  const files = (globalThis.process as NodeJS.Process | undefined)?.getBuiltinModule?.("node:fs/promises");
  if (files && String(url).startsWith("file:")) return files.readFile(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${String(url)} could not be fetched: status ${response.status}`);
  return response.arrayBuffer();
}

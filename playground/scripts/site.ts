// Builds the page into `dist`, and serves it on loopback.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");

const TARGET = "wasm32-unknown-unknown";

function run(program: string, ...args: string[]): string {
  try {
    return execFileSync(program, args, { cwd: ROOT, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  } catch {
    console.error(`\`${program} ${args.join(" ")}\` failed. The page needs Rust with the ${TARGET} target.`);
    process.exit(1);
  }
}

/** Returns the folder that the modules are in. */
function buildWasm(): string {
  if (!existsSync(run("rustc", "--print", "target-libdir", "--target", TARGET).trim())) {
    run("rustup", "target", "add", TARGET);
  }
  const places = ["--manifest-path", "wasm/Cargo.toml", "--target-dir", "wasm/target"];
  run("cargo", "build", "--release", "--target", TARGET, ...places);
  return join(ROOT, "wasm/target", TARGET, "release");
}

/** Those of the packages that are bundled into the page. */
function licenses(): string {
  const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");
  const { dependencies } = JSON.parse(read("package.json")) as { dependencies: object };
  const texts = Object.keys(dependencies).map((name) => {
    const file = readdirSync(join(ROOT, "node_modules", name)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name}\n\n${read(`node_modules/${name}/${file}`)}`;
  });
  return texts.join("\n\n");
}

export async function build(): Promise<void> {
  const wasm = buildWasm();
  rmSync(DIST, { recursive: true, force: true });
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ["src/main.tsx", "src/worker.ts", "src/index.html", "src/icon.svg"],
    outdir: DIST,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2023",
    loader: { ".html": "copy", ".svg": "copy", ".woff2": "file", ".toml": "text" },
  });
  copyFileSync(join(wasm, "gentlecam_playground.wasm"), join(DIST, "gentlecam.wasm"));
  copyFileSync(join(wasm, "gentlecam_playground_tools.wasm"), join(DIST, "tools.wasm"));
  writeFileSync(join(DIST, "licenses.txt"), licenses());
}

export interface Server {
  url: string;
  stop: () => Promise<void>;
}

/** With no port, the first free one from 8000 is taken. */
export async function serve(port?: number): Promise<Server> {
  const context = await esbuild.context({});
  const served = await context.serve({ host: "127.0.0.1", port, servedir: DIST });
  return { url: `http://127.0.0.1:${served.port}/`, stop: () => context.dispose() };
}

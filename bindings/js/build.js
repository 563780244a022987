// Builds the wasm module into dist/, and takes the manual's page as the package's README.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";

const here = import.meta.dirname;
const root = resolve(here, "../..");
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

const build = "rustc --package gentlecam-capi --profile capi --crate-type cdylib --target wasm32-unknown-unknown";
execFileSync("cargo", [...build.split(" "), "--", "-Cstrip=symbols"], { cwd: root, stdio: "inherit" });

rmSync(join(here, "dist"), { recursive: true, force: true });
mkdirSync(join(here, "dist"));
copyFileSync(join(target, "wasm32-unknown-unknown/capi/gentlecam_c.wasm"), join(here, "dist/gentlecam.wasm"));
// A dev server moves a package's scripts and leaves its other files behind, so there the module is in a script.
const embedded = `data:application/wasm;base64,${readFileSync(join(here, "dist/gentlecam.wasm"), "base64")}`;
writeFileSync(
  join(here, "dist/development.js"),
  `import { init as load } from "./index.js";
export * from "./index.js";
export const init = (source = "${embedded}") => load(source);
`,
);
copyFileSync(join(root, "docs/javascript.md"), join(here, "README.md"));
for (const licence of readdirSync(root).filter((name) => name.startsWith("LICENSE-"))) {
  copyFileSync(join(root, licence), join(here, "dist", licence));
}

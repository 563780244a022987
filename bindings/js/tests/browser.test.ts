// The package in a real browser: as plain files, and through a bundler that is given no configuration.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import process from "node:process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { Director, init, Scene } from "gentlecam";
import * as vite from "vite";

import { answerOf, pageOf } from "./chromium.js";

await init();
const EXPECTED = JSON.stringify(new Director(Scene.fromToml("[orbit]")).step({ position: { x: 1, y: 2 } }, 0.1));

function game(from: string): string {
  return pageOf(`const { Director, init, Scene } = await import("${from}");
    await init();
    return new Director(Scene.fromToml("[orbit]")).step({ position: { x: 1, y: 2 } }, 0.1);`);
}

test("Chromium gives the shot that Node does", async (context) => {
  const server = createServer((request, response) => {
    const path = request.url ?? "/";
    if (path === "/") {
      response.setHeader("content-type", "text/html").end(game("./index.js"));
    } else {
      response.setHeader("content-type", path.endsWith(".wasm") ? "application/wasm" : "text/javascript");
      readFile(new URL(`.${path}`, import.meta.resolve("gentlecam"))).then(
        (bytes) => response.end(bytes),
        () => response.writeHead(404).end(),
      );
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => server.close().closeAllConnections());
  assert.equal(await answerOf(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`), EXPECTED);
});

test("so does a Vite project, in the dev server and in a build", async (context) => {
  const root = fileURLToPath(new URL("site", import.meta.url));
  await mkdir(root, { recursive: true });
  await writeFile(`${root}/index.html`, game("gentlecam"));
  const local = { host: "127.0.0.1", port: 0 };
  const project = { root, logLevel: "error", server: local, preview: local } as const;

  const development = await (await vite.createServer(project)).listen();
  context.after(() => development.close());
  assert.equal(await answerOf(development.resolvedUrls?.local[0] ?? ""), EXPECTED);

  // The dev server has set it.
  process.env.NODE_ENV = "production";
  await vite.build(project);
  assert.ok((await readdir(`${root}/dist/assets`)).some((name) => name.endsWith(".wasm")));
  const built = await vite.preview(project);
  context.after(() => built.close());
  assert.equal(await answerOf(built.resolvedUrls?.local[0] ?? ""), EXPECTED);
});

// Each engine has to show the hero where Gentlecam says, with a roll and a zoom. The scenes are in the working directory.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import * as babylon from "@babylonjs/core";
import { type Convention, Director, init, Scene, type Shot, type Vec2, type Vec3 } from "gentlecam";
import * as playcanvas from "playcanvas";
import { createServer } from "vite";

import { apply as applyToBabylon } from "./babylon.js";
import { answerOf, pageOf } from "./chromium.js";
import { apply as applyToPlayCanvas } from "./playcanvas.js";

await init();
const [WIDTH, HEIGHT] = [800, 450];

/** `project` gives pixels from the top left. */
function play(convention: Convention, project: (shot: Shot, hero: Vec3) => Vec2): void {
  for (const lens of ["", "lens.ortho_height = 9"]) {
    const director = new Director(Scene.fromToml(readFileSync("deep.toml", "utf8") + lens), convention);
    director.startCue("zoom");
    for (let frame = 0; frame < 180; frame++) {
      const position = { x: frame / 20, y: 1 + Math.cos(frame / 9) / 2, z: Math.sin(frame / 30) };
      const { x, y } = project(director.step({ position }, { dt: 1 / 60, aspect: WIDTH / HEIGHT }), position);
      const ours = director.worldToScreen(position);
      assert.ok(ours && Math.hypot(x - WIDTH * ours.x, y - HEIGHT * (1 - ours.y)) < 0.1, JSON.stringify({ lens, frame, x, y, ours }));
    }
  }
}

test("Babylon.js", (context) => {
  const options = Object.assign(new babylon.NullEngineOptions(), { renderWidth: WIDTH, renderHeight: HEIGHT });
  const engine = new babylon.NullEngine(options);
  context.after(() => engine.dispose());
  const scene = new babylon.Scene(engine);
  const camera = new babylon.FreeCamera("camera", babylon.Vector3.Zero(), scene);
  play("unity", (shot, { x, y, z }) => {
    applyToBabylon(shot, camera);
    scene.render();
    const viewport = camera.viewport.toGlobal(WIDTH, HEIGHT);
    return babylon.Vector3.Project(new babylon.Vector3(x, y, z), babylon.Matrix.Identity(), scene.getTransformMatrix(), viewport);
  });
});

test("PlayCanvas", () => {
  const bounds = { width: WIDTH, height: HEIGHT };
  const canvas = { id: "canvas", ...bounds, getBoundingClientRect: () => bounds } as HTMLCanvasElement;
  const app = new playcanvas.AppBase(canvas);
  const graphicsDevice = new playcanvas.NullGraphicsDevice(canvas);
  app.init(Object.assign(new playcanvas.AppOptions(), { graphicsDevice, componentSystems: [playcanvas.CameraComponentSystem] }));
  const entity = new playcanvas.Entity();
  const camera = entity.addComponent("camera") as playcanvas.CameraComponent;
  app.root.addChild(entity);
  graphicsDevice.updateClientRect();
  play("y_up", (shot, { x, y, z }) => {
    applyToPlayCanvas(shot, camera);
    app.render();
    return camera.worldToScreen(new playcanvas.Vec3(x, y, z));
  });
});

test("Phaser", async (context) => {
  const script = `const [{ default: Phaser }, { Director, init, Scene }, { apply }] =
      await Promise.all([import("phaser"), import("gentlecam"), import("./phaser.ts")]);
    await init();
    const director = new Director(Scene.fromToml(${JSON.stringify(readFileSync("flat.toml", "utf8"))}), "y_down_2d");
    const { cameras } = await new Promise((resolve) => {
      new Phaser.Game({ type: Phaser.HEADLESS, width: ${WIDTH}, height: ${HEIGHT}, scene: { create() { resolve(this); } } });
    });
    let [worst, shot] = [0];
    for (let frame = 0; frame < 180; frame++) {
      const position = { x: 2 * frame, y: 100 + 20 * Math.sin(frame / 9) };
      shot = director.step({ position, motion: "air" }, { dt: 1 / 60, aspect: ${WIDTH / HEIGHT} });
      apply(shot, cameras.main);
      cameras.main.preRender();
      const ours = director.worldToScreen(position);
      const { x, y } = cameras.main.getWorldPoint(${WIDTH} * ours.x, ${HEIGHT} * (1 - ours.y));
      worst = Math.max(worst, Math.hypot(x - position.x, y - position.y) * cameras.main.zoom);
    }
    return [worst < 0.1 || worst, Math.round(shot.orthoHeight), Math.round(Math.abs(cameras.main.rotation) * 180 / Math.PI)];`;
  writeFileSync("index.html", pageOf(script));
  const server = await (await createServer({ logLevel: "error", server: { host: "127.0.0.1", port: 0 } })).listen();
  context.after(() => server.close());
  assert.equal(await answerOf(server.resolvedUrls?.local[0] ?? ""), "[true,120,25]");
});

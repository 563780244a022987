// Rooms, cameras, cues and the zones on the picture.

import assert from "node:assert/strict";
import { crowdedScene } from "../scripts/crowd";
import { Eye } from "../src/draw/eye";
import type { Frame } from "../src/engine/types";
import type { Vec2 } from "../src/math";
import { assertNear, EXAMPLE, MAP, SCALE, type Visit, visit } from "./visit";

const SEQUENCE = ".sequence canvas";

/** In metres from the middle of the map. */
function click(user: Visit, [right, up]: Vec2): Promise<void> {
  return user.drag(MAP, [right * SCALE, -up * SCALE], [right * SCALE, -up * SCALE]);
}

/** With the map's middle at (0, 5). */
async function openCentred(user: Visit, top: string, y = "[4, 6]"): Promise<void> {
  await user.openScene(`${top}\n[[zone]]\nname = "middle"\nx = [-1, 1]\ny = ${y}\n`);
  await user.page.getByLabel("Autoplay").uncheck();
  await user.view("Edit");
  await user.select("middle");
}

visit("a room is drawn, holds the view, and is moved by its wall", async (user) => {
  await openCentred(user, "[runner]");
  await user.button("Room").click();
  await user.drag(MAP, [-2 * SCALE, 6 * SCALE], [40 * SCALE, -10 * SCALE]);
  assert.match(await user.download(), /name = "room 1"\nx = \[-2, 40\]\ny = \[-1, 15\]/);
  const { camera, reasons } = await user.shot(100, 50);
  const [corner] = new Eye(camera, { x: 0, y: 0, width: 1, height: 1 }).corners(camera.position[2]);
  assert.ok(
    reasons.includes("bounds") && corner && corner[0] >= -2.001 && corner[1] >= -1.001,
    corner?.join(),
  );
  await user.drag(MAP, [10 * SCALE, -10 * SCALE], [7 * SCALE, -10 * SCALE]);
  assert.deepEqual([await user.number("X from"), await user.number("X to")], [-5, 37]);
});

visit("a polygon is drawn and reshaped, in the scene's own axes", async (user) => {
  await openCentred(user, 'axes = "y_down"\n[runner]', "[-6, -4]");
  await user.button("Polygon").click();
  for (const corner of [
    [-10, -5],
    [20, -5],
    [20, 8],
    [-10, 4],
    [-10, -5],
  ] as Vec2[])
    await click(user, corner);
  assert.match(await user.download(), /polygon = \[\[-10, 0\], \[20, 0\], \[20, -13\], \[-10, -9\]\]/);
  await user.drag(MAP, [20 * SCALE, 5 * SCALE], [24 * SCALE, 5 * SCALE]);
  await user.button("Add a corner").click();
  await user.page.locator(MAP).press("ArrowRight");
  assert.match(await user.download(), /\[24, 0\], \[22.5, -6.5\], \[20, -13\]/);
  await user.button("Remove it").click();
  await user.page.getByText("Corner 3 of 4").waitFor();
  await user.drag(MAP, [-10 * SCALE, 5 * SCALE], [30 * SCALE, -3 * SCALE]);
  assert.match(await user.complaint(), /cross/);
});

visit("a camera's own rooms are edited too", async (user) => {
  await user.openScene("[[camera]]\nname = 'a'\nrunner = {}\nbounds.room = [{ x = [0, 30], y = [0, 20] }]\n");
  await user.view("Edit");
  await user.select("unnamed 1");
  await user.page.locator(MAP).press("ArrowUp");
  await user.button("Duplicate").click();
  assert.match(await user.download(), /y = \[0.5, 20.5\] \}, \{ name = "room 1", x/);
  await user.page.getByLabel("Top").check();
  await user.button("Polygon").press("Enter");
  assert.match(await user.complaint(), /Draw it in Side/);
});

visit("the copy of an imported item is not the map's", async (user) => {
  await user.openScene("[runner]\n[[zone]]\nname = 'a'\nsource = 'cave.ldtk#1'\nfov = 40\n");
  await user.view("Edit");
  await user.select("a");
  await user.button("Duplicate").click();
  assert.ok((await user.download()).endsWith('name = "a 1"\nfov = 40\n'));
});

visit("a camera is stood on the map, dragged, and looked through", async (user) => {
  await user.view("Edit");
  await user.select("chimney");
  await user.button("Camera").click();
  await click(user, [-22, 5]);
  await user.drag(MAP, [-22 * SCALE, -5 * SCALE], [-20 * SCALE, -5 * SCALE]);
  assert.match(
    await user.download(),
    /\[camera\.runner\]\nscreen = \[0.35, 0.35\] +# room ahead[^]*position = \[42, 14, 11\]/,
  );
  await user.button("Look through it").click();
  const { rival, liveCamera } = await user.shot<Frame & { rival: Frame }>(10);
  assert.deepEqual([liveCamera, rival.liveCamera, rival.camera.position], [0, 1, [42, 14, 11]]);
  await user.button("Delete").click();
  assert.equal(await user.complaint(), "");
  assert.equal((await user.shot<{ rival: null }>()).rival, null);
});

visit("a sequence is timed on its timeline, and played", async (user) => {
  await user.view("Edit");
  await user.button("Cue").click();
  await user.field("Add an action").selectOption({ label: "FOV" });
  assert.deepEqual([await user.number("Delay"), await user.number("Duration")], [2, 1]);
  // The timeline is a fifth longer than its last bar, and has a margin of 12 pixels.
  const width = (await user.page.locator(SEQUENCE).boundingBox())?.width ?? 0;
  const at = (t: number, length: number): Vec2 => [(t / (1.2 * length) - 0.5) * (width - 24), 18];
  await user.play(1, 0);
  await user.drag(SEQUENCE, at(2.5, 3), at(1, 3));
  await user.drag(SEQUENCE, at(1.5, 2), at(1.25, 2));
  await user.page.locator(SEQUENCE).press("ArrowRight");
  assert.match(await user.download(), /delay = 0.55\nduration = 0.75\nfov = 40/);

  await user.button("Try it").click();
  const zooms = (await user.play(20, 50)).map(({ actions }) =>
    actions.some(({ kind, weight }) => kind === "fov" && weight > 0),
  );
  assertNear(0.05 * zooms.indexOf(true), 0.55, 0.051);
});

visit("the dead and soft zones are dragged on the picture", async (user) => {
  await user.button("Pause").click();
  await user.button("Add dead and soft zones").click();
  await user.play(1, 0);
  const room = (await user.page.locator(".stage canvas").boundingBox()) ?? assert.fail();
  const [width, height] = [(room.height * 16) / 9, room.height];
  const at = (x: number, y: number): Vec2 => [(0.35 + x - 0.5) * width, (0.5 - 0.35 - y) * height];
  await user.drag(".stage canvas", at(0.05, 0), at(0.1, 0));
  await user.drag(".stage canvas", at(0, 0.25), at(0, -0.2));
  assert.match(
    await user.download(),
    /dead_zone = \[0.05, 0.1, 0.05, 0.05\]\nsoft_zone = \[0.2, 0.2, 0.25, 0.05\]/,
  );
});

visit("showing everything includes the trace", async (user) => {
  await user.openScene("[runner]\n");
  await user.openTrace("t,x,y\n0,1000,0\n1,1200,0\n2,1400,0\n");
  await user.view("Edit");
  await user.button("Show everything").click();
  await user.button("Zone").press("Enter");
  assertNear(((await user.number("X from")) + (await user.number("X to"))) / 2, 1200, 2);
});

visit("among 1,000 zones a drag shows at once, and is written once", async (user) => {
  const crowded = crowdedScene(EXAMPLE, 1000);
  await user.openScene(crowded);
  await user.view("Edit");
  await user.select("flyby");
  const map = (await user.page.locator(MAP).boundingBox()) ?? assert.fail();
  const [x, y] = [map.x + map.width / 2 - 20 * SCALE, map.y + map.height / 2 + 2.5 * SCALE];
  await user.page.mouse.move(x, y);
  await user.page.mouse.down();
  await user.page.mouse.move(x - 3 * SCALE, y, { steps: 5 });
  assert.equal(await user.number("Point X"), 171);
  await user.page.mouse.up();
  assert.equal(await user.download(), crowded.replace("[[174, 1, 11], [181,", "[[171, 1, 11], [178,"));
  await user.button("Undo").click();
  assert.equal(await user.download(), crowded);

  await user.select("chimney");
  const field = (await user.field("X from").boundingBox()) ?? assert.fail();
  await user.page.mouse.move(field.x + 5, field.y + 5);
  await user.page.mouse.down();
  // Four pixels are a step of 0.1, and the zone ends at 68.
  await user.field("X from").evaluate(
    (input, start) => {
      for (const by of [100, 200, 400, 600])
        input.dispatchEvent(new PointerEvent("pointermove", { clientX: start + by }));
    },
    Math.ceil(field.x) + 5,
  );
  await user.page.mouse.up();
  assert.equal(await user.number("X from"), 66);
});

// The 3D level.

import assert from "node:assert/strict";
import { FERRY, SOLIDS } from "../src/deep/village";
import type { Frame } from "../src/engine/types";
import { gap } from "../src/math";
import { assertNear, drawn, EXAMPLE, printed, simulate, type Visit, visit } from "./visit";

/** Small, since without a graphics card each frame is drawn by the processor. */
const SMALL = { viewport: { width: 960, height: 420 } };
const ROOM = "v -9 0 -9\nv 9 0 -9\nv 9 0 2\nv -9 0 2\nv -9 9 2\nv 9 9 2\nf 1 2 3 4\nf 4 3 6 5\n";

async function hold(user: Visit, key: string, frames: number): Promise<Frame> {
  await user.page.keyboard.down(key);
  const shot = await user.shot(frames, 100);
  await user.page.keyboard.up(key);
  return shot;
}

visit(
  "the 3D level is fetched only when it is opened, and its example gives way only if it is untouched",
  async (user) => {
    const fetched = (): Promise<string> =>
      user.page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .join(),
      );
    assert.doesNotMatch(await fetched(), /tools\.wasm|level-/);
    await user.view("3D");
    assert.match(await fetched(), /level-[^]*tools\.wasm/);
    assert.match(await user.download(), /third_person/);
    await user.view("Play");
    assert.equal(await user.download(), EXAMPLE);
    await user.field("Preset").selectOption("vehicle");
    await user.view("3D");
    assert.match(await user.download(), /vehicle/);
  },
);

visit(
  "autoplay goes through the house, locks on and takes the ferry, on the path that the command gives",
  async (user) => {
    await user.view("3D");
    await user.button("Record").click();
    const shots = await user.play(250, 100);
    await user.button("Stop").click();
    const [scene, trace, world] = [
      await user.download(),
      await user.download("Save trace"),
      await user.download("Save OBJ"),
    ];
    const { rows, stderr } = simulate(scene, trace, world);
    assert.equal(stderr, "");
    assert.deepEqual(rows.map(printed), shots.map(drawn));

    for (const reason of ["wall", "target"])
      assert.ok(
        shots.some(({ reasons }) => reasons.includes(reason)),
        reason,
      );
    assert.ok(
      shots.some(({ subject }) => subject[0] > FERRY.far[0] + 4 && subject[1] > 1.9),
      "he never crossed",
    );
    assert.match(trace, /carrier_vx/);
    for (const { camera, casts } of shots) {
      const isInside = SOLIDS.some(({ min, max }) =>
        camera.position.every((at, axis) => at > (min[axis] ?? 0) && at < (max[axis] ?? 0)),
      );
      assert.ok(!isInside && casts.length > 0 && casts.length <= 8);
    }
  },
  SMALL,
);

visit(
  "the keyboard, the mouse and a gamepad each play it",
  async (user) => {
    await user.view("3D");
    const start = await user.shot();
    assertNear((await hold(user, "KeyW", 5)).subject[2], -2.4, 0.2);
    await user.page.keyboard.press("KeyF");
    assert.ok((await user.shot(2)).targets[0]);
    await user.page.keyboard.press("KeyF");
    await user.page.keyboard.press("KeyR");
    await user.drag(".stage canvas", [0, 0], [-120, 0]);
    const dragged = await user.shot(3, 100);
    assert.ok(
      dragged.camera.position[0] > 1.5,
      `a drag to the left looks left: ${dragged.camera.position.join()}`,
    );
    await user.page.mouse.wheel(0, -200);
    await user.page.waitForTimeout(100);
    const zoomed = await user.shot(8, 100);
    assert.ok(gap(zoomed.camera.position, zoomed.subject) < 0.9 * gap(start.camera.position, start.subject));

    const press = (button: number): Promise<void> =>
      user.page.evaluate((index) => {
        const pad = { axes: [0, -1, 1, 0], buttons: { [index]: { pressed: true } } };
        navigator.getGamepads = () => [pad as unknown as Gamepad];
      }, button);
    await press(0);
    const { subject, camera } = await user.shot(3, 100);
    assert.ok(subject[1] > 1 && subject[2] < -0.2, subject.join());
    assert.ok(camera.position[0] - subject[0] < zoomed.camera.position[0] - 1, "the right stick looks right");
    await press(11);
    assert.ok((await user.shot()).targets[0]);
  },
  SMALL,
);

visit(
  "an OBJ world is dropped in, stops the hero and the camera, and shows its casts",
  async (user) => {
    await user.drop({ "bad.obj": "v 1 2\n" });
    await user.page.getByRole("alert").getByText("bad.obj:1").waitFor();
    await user.drop({ "room.obj": ROOM });
    await user.page.getByText("room.obj").waitFor();
    await user.reload();
    await user.page.getByText("room.obj").waitFor();
    const { camera, casts } = await user.shot(5, 100);
    assert.ok(camera.position[2] < 2 && casts.some(({ hit }) => hit !== null));
    assertNear((await hold(user, "KeyS", 10)).subject[2], 2 - 0.35, 0.02);
    await user.play(1, 0);
    const before = await user.picture();
    await user.page.getByLabel("Casts").check();
    await user.play(1, 0);
    assert.ok((await user.picture()) !== before);
    await user.button("Village").click();
    await user.page.getByText("village.obj").waitFor();
  },
  SMALL,
);

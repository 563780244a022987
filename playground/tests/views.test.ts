import assert from "node:assert/strict";
import { TABLET } from "../scripts/browser";
import { Eye } from "../src/draw/eye";
import type { OrbitStep } from "../src/engine/types";
import { DEGREE } from "../src/math";
import { assertNear, command, EXAMPLE, visit, WALK } from "./visit";

visit("the keyboard takes over from autoplay, and a jump leaves the camera's height alone", async (user) => {
  const { camera } = await user.shot();
  await user.page.keyboard.press("Space");
  const shots = await user.play(60);
  assert.ok(!(await user.page.getByLabel("Autoplay").isChecked()));
  assertNear(Math.max(...shots.map(({ subject }) => subject[1])), 0.6 + 11.5 ** 2 / (2 * 32), 0.05);
  for (const shot of shots) assertNear(shot.camera.position[1], camera.position[1], 1e-3);
  assert.equal(shots[20]?.states?.[1], "stay");
});

visit("a gamepad runs and jumps", async (user) => {
  await user.page.evaluate(() => {
    const pad = { axes: [-1, 0], buttons: [{ pressed: true }] };
    navigator.getGamepads = () => [null, pad as unknown as Gamepad];
  });
  const { subject } = await user.shot(20);
  assert.ok(subject[0] < -1 && subject[1] > 2, subject.join());
});

visit("each kind of trouble reaches the camera", async (user) => {
  await user.page.getByLabel("Autoplay").uncheck();
  const largestStep = async (name: string, of: "t" | "x"): Promise<number> => {
    await user.page.getByLabel(name).check();
    const values = (await user.play(120, 20)).map(({ t, subject }) => (of === "t" ? t : subject[0]));
    await user.page.getByLabel(name).uncheck();
    return Math.max(...values.slice(1).map((value, index) => Math.abs(value - (values[index] ?? 0))));
  };
  assertNear(await largestStep("Jitter", "x"), 0.08, 0.04);
  assertNear(await largestStep("Pops", "x"), 1.2, 1e-3);
  assertNear(await largestStep("Hitches", "t"), 0.27, 0.03);
  assertNear(await largestStep("Low frame rate", "t"), 0.1, 1e-6);
});

visit("every overlay, shake and the patch change the picture", async (user) => {
  const switches = [
    "Base position",
    "Guards",
    "Focus",
    "Axis states",
    "Live actions",
    "Reasons",
    "Dead and soft zones",
    "Zones, rooms and blocks",
  ];
  for (const action of ["overlay = {}", "shake = { radius = 0.5 }"]) {
    await user.openScene(
      `[runner]\n[framing]\n[[zone]]\nname = "near"\nx = [-3, 60]\nfov = 50\n${action}\n`,
      `${action.slice(0, 5)}.toml`,
    );
    await user.play(45);
    for (const name of ["Shake and distortion", ...switches.splice(0)]) {
      await user.play(1, 0);
      const before = await user.picture();
      await user.page.getByRole("switch", { name, exact: true }).click();
      await user.play(1, 0);
      assert.ok((await user.picture()) !== before, `${name} with ${action}`);
      await user.page.getByRole("switch", { name, exact: true }).click();
    }
  }
});

visit("bullet time slows the game", async (user) => {
  await user.openScene('[runner]\n[[zone]]\nname = "slow"\ntime_scale = 0.25\n');
  const [before, after] = [await user.shot(50, 20), await user.shot(50, 20)];
  assertNear(after.subject[0] - before.subject[0], 8 * 0.25, 1e-2);
});

visit("the orbit is dragged, and flies over the pole with no flip", async (user) => {
  await user.view("Orbit");
  const start = await user.shot<OrbitStep>();
  await user.drag(".grab canvas", [0, 0], [100, 0]);
  assertNear((await user.shot<OrbitStep>(60, 100)).azimuth - start.azimuth, 35 * DEGREE, 1e-3);

  const upY = ({ camera: { rotation } }: OrbitStep): number => 1 - 2 * (rotation[0] ** 2 + rotation[2] ** 2);
  for (const [mode, sign] of [
    ["Roll", 1],
    ["Smooth", 1],
    ["Tumble", -1],
  ] as const) {
    await user.page.getByLabel(mode, { exact: true }).check();
    await user.button("Reset view").click();
    await user.play(40, 200);
    await user.button("Fly over the pole").click();
    const shots = await user.play<OrbitStep>(280, 25);
    shots.slice(1).forEach(({ camera }, index) => {
      const alike = camera.rotation.reduce(
        (sum, part, axis) => sum + part * (shots[index]?.camera.rotation[axis] ?? 0),
        0,
      );
      assert.ok(2 * Math.acos(Math.min(Math.abs(alike), 1)) < 15 * DEGREE, `${mode} flips`);
    });
    assertNear(shots.map(upY).at(-1), sign * Math.cos(25 * DEGREE), 1e-2);
  }
});

visit("the spring meets a deadline, and a click launches a trajectory", async (user) => {
  await user.view("Spring");
  await user.button("Meet the deadline").click();
  // From rest and critically damped, the error is 2% when ωt is 5.8339.
  const weights = (await user.page.locator(".code").innerText()).match(/\d[\d.]*/g)?.map(Number);
  assertNear(weights?.[0], 5.8339 ** 2, 1e-2);
  assertNear(weights?.[1], 2 * 5.8339, 1e-2);
  assert.match(await user.page.locator(".facts").innerText(), /Within 2% after\s+1\.00 s/);

  await user.button("Clear trajectories").click();
  await user.play(1, 0);
  const empty = await user.picture(".aim canvas");
  await user.drag(".aim canvas", [100, -100], [100, -100]);
  assert.ok((await user.picture(".aim canvas")) !== empty);
  assert.ok(await user.button("Clear trajectories").isEnabled());
});

visit(
  "with reduced motion nothing moves until asked, and then nothing shakes",
  async (user) => {
    for (const view of ["Edit", "Orbit", "Spring", "Play"]) {
      await user.view(view);
      await user.play(2);
      const before = await user.picture("canvas");
      await user.play(20);
      assert.ok((await user.picture("canvas")) === before, view);
    }
    await user.openScene('[runner]\n[[zone]]\nname = "quake"\nshake = { radius = 0.5 }\n');
    await user.button("Resume").click();
    const { camera, steady, subject } = await user.shot(20);
    assert.ok(subject[0] > 1);
    assert.deepEqual(camera, steady);
  },
  { reducedMotion: "reduce" },
);

for (const viewport of [
  { width: 1280, height: 600 },
  { width: 960, height: 600 },
  TABLET,
  { width: 600, height: 800 },
]) {
  visit(
    `every view fits ${viewport.width} pixels, and all its controls have names and can be reached`,
    async (user) => {
      await user.openTrace(WALK);
      for (const view of ["Play", "3D", "Edit", "Orbit", "Spring", "Files"]) {
        await user.view(view);
        const spilling = await user.page.evaluate(() => {
          const spills = (box: Element): boolean => box.scrollWidth > box.clientWidth;
          const isOutside = (control: Element): boolean => control.getBoundingClientRect().right > innerWidth;
          const boxes = [...document.querySelectorAll("html, header, .toolbar, .panel")].filter(spills);
          return [...boxes, ...[...document.querySelectorAll("button, input, select")].filter(isOutside)].map(
            (one) => one.ariaLabel ?? `${one.tagName}.${one.className}`,
          );
        });
        assert.deepEqual(spilling, [], view);
        assert.doesNotMatch(
          await user.page.locator("body").ariaSnapshot(),
          /- (button|textbox|slider|switch|radio|combobox|listbox|application)\b(?! ")/,
        );
        await user.page.locator(".panel :is(button, input, select)").last().scrollIntoViewIfNeeded();
        await user.button("Save").click({ trial: true });
      }
    },
    { viewport },
  );
}

visit("after a click on any control the space bar jumps, and after Tab it is the control's", async (user) => {
  await user.page.getByLabel("Autoplay").click();
  for (const control of [
    user.page.getByText("Guards"),
    user.page.getByLabel("Focus", { exact: true }),
    user.button("Restart"),
  ]) {
    await control.click();
    await user.page.keyboard.press("Space");
    assert.ok(Math.max(...(await user.play(60)).map(({ subject }) => subject[1])) > 2);
  }
  assert.ok(!(await user.page.getByLabel("Guards").isChecked()));
  await user.page.getByLabel("Jitter").click();
  for (const key of ["Tab", "Space"]) await user.page.keyboard.press(key);
  assert.ok(await user.page.getByLabel("Pops").isChecked());
});

visit("each flight crosses the pole, even before the last has settled", async (user) => {
  await user.view("Orbit");
  await user.type("Stiffness", "2");
  await user.play(1);
  for (const goal of [155, 25, 155]) {
    await user.button("Fly over the pole").click();
    assertNear((await user.shot<OrbitStep>(34, 100)).goal / DEGREE, goal, 0.01);
  }
});

visit("a drag moves the near side of the picture with the pointer, also upside down", async (user) => {
  await user.view("Orbit");
  await user.page.getByLabel("Subject walks").uncheck();
  for (const mode of ["Roll", "Tumble"]) {
    await user.page.getByLabel(mode, { exact: true }).check();
    for (const side of ["far", "near"]) {
      await user.button("Fly over the pole").click();
      for (const [right, down] of [
        [20, 0],
        [0, 20],
      ] as const) {
        const before = await user.shot<OrbitStep>(50, 200);
        await user.drag(".grab canvas", [0, 0], [right, down]);
        // So the camera itself goes the other way.
        const moved = new Eye(before.camera, { x: 0, y: 0, width: 1, height: 1 }).local(
          (await user.shot<OrbitStep>(20, 200)).camera.position,
        );
        assert.ok(right > 0 ? moved[0] < -1 : moved[1] > 1, `${mode}, on the ${side} side: ${moved.join()}`);
      }
    }
  }
});

visit("a typed deadline gives what the command gives, and can be reset", async (user) => {
  await user.view("Spring");
  await user.type("Deadline", "0.5");
  await user.field("Tolerance slider").press("ArrowLeft");
  assert.equal(await user.number("Tolerance"), 1.8);
  await user.type("Tolerance", "1");
  const tuned = command("tune 0.5").stdout.trim().split("\n").at(-1) ?? "";
  assert.ok((await user.page.locator(".code").innerText()).includes(tuned), tuned);
  await user.button("Reset").click();
  assert.deepEqual([await user.number("Stiffness"), await user.number("Deadline")], [32, 1]);
});

visit("the settling time is right at any tolerance and damping", async (user) => {
  await user.view("Spring");
  for (const [stiffness, damping, percent] of [
    [4, 4, 0.1],
    [1, 10, 0.1],
    [100, 1, 0.1],
    [100, 0.2, 0.01],
    [9, 5.9, 20],
  ] as const) {
    await user.type("Tolerance", String(percent));
    await user.type("Stiffness", String(stiffness));
    await user.type("Damping", String(damping));
    let [error, speed, last] = [1, 0, 0];
    for (let t = 0; t < 200; t += 2e-5) {
      speed -= (stiffness * error + damping * speed) * 2e-5;
      error += speed * 2e-5;
      if (Math.abs(error) > percent / 100) last = t;
    }
    assertNear(
      Number(/after\s+([\d.]+)/.exec(await user.page.locator(".facts").innerText())?.[1]),
      last,
      0.011,
    );
  }
});

visit(
  "the settings of the orbit and the spring are copied by keyboard, and applied to the scene",
  async (user) => {
    await user.view("Spring");
    const copy = async (): Promise<string> => {
      await user.page.evaluate(
        () =>
          (navigator.clipboard.writeText = (text) =>
            Promise.resolve(void (document.title = JSON.stringify(text)))),
      );
      await user.button("Copy").press("Enter");
      return JSON.parse(await user.page.title()) as string;
    };
    await user.type("Stiffness", "49");
    assert.equal(
      command("check a.toml", { "a.toml": EXAMPLE.replace("[runner]\n", `[runner]\n${await copy()}`) })
        .stderr,
      "",
    );
    await user.button("Apply").click();
    assert.match(await user.download(), /subject_size = .*\nbind_rate = 7\n/);

    await user.view("Orbit");
    await user.page.getByLabel("Smooth", { exact: true }).check();
    const copied = await copy();
    await user.button("Apply").click();
    assert.ok((await user.download()).includes(copied), copied);
    await user.view("Spring");
    await user.button("Apply").click();
    assert.match(await user.download(), /spring = \{ stiffness = 49, damping = 16 \}/);
    assert.doesNotMatch(await user.download(), /\[runner/);
  },
);

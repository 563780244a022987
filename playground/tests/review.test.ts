// Comparing settings, and asking why the camera moved.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/site";
import type { Frame } from "../src/engine/types";
import { assertNear, command, drawn, EXAMPLE, printed, simulate, visit, WALK } from "./visit";

type Pair = Frame & { rival: Frame };

const SUDDEN = '[runner]\n[[zone]]\nname = "snap"\nx = [31, 51]\nblend = 0\nfov = 30\n';
const RUN = `t,x,y\n${Array.from({ length: 400 }, (_, row) => `${row / 50},${row / 5},0`).join("\n")}\n`;
const RESTLESS = `t,x,y\n${Array.from({ length: 240 }, (_, row) => `${row / 30},${3 * Math.sin(row / 6) + row / 20},0`).join("\n")}\n`;

visit("a preset is chosen, and takes the place of the rig alone", async (user) => {
  await user.button("Add dead and soft zones").click();
  for (const label of ["Third person", "Top down", "Strategy", "Platformer"]) {
    await user.field("Preset").selectOption({ label });
    await user.play(3);
    assert.equal(await user.complaint(), "", label);
  }
  const text = await user.download();
  assert.ok(
    text.includes('preset = "platformer"') &&
      !text.includes("[runner]") &&
      text.endsWith(EXAMPLE.slice(EXAMPLE.indexOf("[[zone]]"))),
  );
});

visit(
  "beside the scene, a preset or an earlier copy plays the same run as the command would",
  async (user) => {
    await user.openScene("[runner]\n");
    await user.openTrace(WALK);
    await user.page.getByLabel("Time in the trace").press("End");
    const last = (scene: string): unknown[] => printed(simulate(scene, WALK).rows[699]);
    await user.field("Beside it").selectOption({ label: "Platformer preset" });
    assert.deepEqual(drawn((await user.shot<Pair>()).rival), last('preset = "platformer"'));
    await user.page.getByRole("columnheader", { name: "Beside" }).waitFor();

    await user.field("Beside it").selectOption({ label: "A copy of this scene" });
    await user.view("Edit");
    await user.type("Distance", "14");
    const pair = await user.shot<Pair>();
    assert.deepEqual([drawn(pair), drawn(pair.rival)], [last("runner.distance = 14"), last("[runner]")]);

    await user.view("Play");
    const before = await user.picture();
    await user.field("Beside it").selectOption({ label: "A rigid camera" });
    await user.play(1, 0);
    assert.ok((await user.picture()) !== before);
  },
);

visit("the audit's findings are the command's, and each jumps to its moment", async (user) => {
  await user.openScene(SUDDEN);
  await user.openTrace(RUN);
  const findings = user.page.locator(".findings button");
  await findings.nth(1).click();
  const lines = command("audit a.toml run.csv", { "a.toml": SUDDEN, "run.csv": RUN }).stdout.split("\n");
  assert.deepEqual(await findings.allTextContents(), lines.slice(0, 2));
  assertNear((await user.shot()).t, parseFloat(lines[1] ?? ""), 0.006);

  await user.play(1, 0);
  const lanes = await user.picture(".timeline canvas");
  await user.view("Edit");
  await user.select("snap");
  await user.type("Blend", "1");
  await user.view("Play");
  await user.page.getByRole("row", { name: "Findings 0" }).waitFor();
  await user.play(1, 0);
  assert.ok((await user.picture(".timeline canvas")) !== lanes);
});

visit("a game's recording replays bit for bit, and as a trace once the scene has changed", async (user) => {
  const [scene, recording] = ["toml", "recording"].map((ending) =>
    readFileSync(join(ROOT, `../tests/compat/format-1/recorded.${ending}`)),
  ) as [Buffer, Buffer];
  await user.openScene(scene);
  await user.openTrace(recording, "bug.gcar");
  await user.page.getByText("replayed bit for bit").waitFor();
  await user.view("Files");
  assert.equal(await user.download("Camera path"), simulate(String(scene), recording).stdout);

  await user.view("Edit");
  await user.type("Aspect", "2");
  await user.reload();
  await user.view("Files");
  assert.equal(await user.complaint(), "");
  const converted = command("convert a.toml bug.gcar", { "a.toml": scene, "bug.gcar": recording }).stdout;
  assert.equal(await user.download("Camera path"), simulate(await user.download(), converted).stdout);
});

visit("the fit runs while the page plays, and gives what the command gives", async (user) => {
  const scene = "[runner]\nscreen = [0.5, 0.5] # mine\n";
  await user.openScene(scene);
  await user.openTrace(RESTLESS);
  await user.button("Find gentler settings").click();
  await user.button("Stop the fit").click();
  const [shot] = await Promise.all([user.shot(30), user.button("Find gentler settings").click()]);
  await user.page.getByRole("progressbar").waitFor();
  assert.ok((await user.shot(3)).t > shot.t);
  await user.button("Apply the fit").click();
  assert.equal(
    await user.download(),
    command("fit a.toml run.csv -o out.toml", { "a.toml": scene, "run.csv": RESTLESS }).written,
  );

  await user.button("Undo").click();
  await user.field("Preset").selectOption("first_person");
  await user.button("Find gentler settings").click();
  assert.match(
    await user.page.getByRole("region", { name: "Fit" }).locator(".warning").innerText(),
    /no feel to fit/,
  );
});

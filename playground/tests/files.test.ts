import assert from "node:assert/strict";
import { openFile } from "../scripts/browser";
import { assertNear, drawn, EXAMPLE, printed, simulate, visit, WALK } from "./visit";

visit("the command gives the path that the page showed, bit for bit", async (user) => {
  await user.play(30);
  await user.view("Edit");
  await user.select("chimney");
  await user.drag(".map canvas", [0, 0], [-80, 0]);
  await user.button("Distance").click();
  await user.type("Distance", "19");
  await user.view("Play");

  await user.button("Record").click();
  await user.page.keyboard.down("ArrowRight");
  const shots = await user.play(20);
  await user.page.keyboard.press("Space");
  shots.push(...(await user.play(40)));
  await user.page.keyboard.up("ArrowRight");
  for (const name of ["Autoplay", "Jitter", "Pops", "Hitches"]) await user.page.getByLabel(name).check();
  shots.push(...(await user.play(760, 40)));
  await user.button("Stop").click();
  const [scene, trace] = [await user.download("Save"), await user.download("Save trace")];

  // A hitch draws one shot several times.
  const path = shots.filter(({ t }, index) => t !== shots[index - 1]?.t);
  const { rows, stdout, stderr } = simulate(scene, trace);
  assert.equal(stderr, "");
  assert.deepEqual(rows.map(printed), path.map(drawn));

  const kinds = new Set(path.flatMap(({ actions }) => actions.map(({ kind }) => kind)));
  for (const kind of ["base_position", "fov", "rotate", "time_scale", "shake", "overlay", "rail"])
    assert.ok(kinds.has(kind), kind);
  assert.notEqual(simulate(EXAMPLE, trace).stdout, stdout, "the edit changed nothing");
  await user.view("Files");
  assert.equal(await user.download("Camera path"), stdout);
});

visit("scrubbing an opened trace shows the command's rows, in any order", async (user) => {
  await user.button("Pause").click();
  await openFile(user.page, "Open trace", "run.csv", WALK);
  const { rows } = simulate(EXAMPLE, WALK);
  const scrubber = user.page.getByLabel("Time in the trace");
  await scrubber.press("End");
  assert.deepEqual(drawn(await user.shot()), printed(rows[699]));
  for (const [seconds, row] of [
    [5.13, 256],
    [11.01, 550],
    [5.11, 255],
    [0, 0],
  ] as const) {
    await scrubber.fill(String(seconds));
    assert.deepEqual(drawn(await user.shot()), printed(rows[row]));
  }
  await user.button("Next row").click();
  assert.deepEqual(drawn(await user.shot()), printed(rows[1]));

  await scrubber.press("End");
  await user.view("Edit");
  await user.type("Distance", "13");
  assert.deepEqual(drawn(await user.shot()), printed(simulate(await user.download(), WALK).rows[699]));
});

visit("an edit keeps comments, line endings and every other key", async (user) => {
  const lines = [
    "# Tuned on Tuesday",
    "format = 1",
    "runner = { distance = 1_2.0 }",
    "[impacts]",
    "seed = 0x2A",
    "[[zone]]  # the bridge",
    "name = 'bridge'",
    "x = [ 10,  # near end",
    "      20 ]",
    "fov = 40   # tight",
    "[[cue]]",
    'name = "boom"',
    "shake.radius = 0.50",
    "",
  ];
  const text = lines.join("\r\n");
  await user.openScene(Buffer.from(`\ufeff${text}`, "utf16le"));
  await user.view("Edit");
  await user.select("bridge");
  await user.type("X to", "25");
  await user.type("FOV", "33,5");
  const edited = text.replace("20 ]", "25 ]").replace("40 ", "33.5 ");
  assert.deepEqual(await user.downloadBytes(), Buffer.from(`\ufeff${edited}`, "utf16le"));
});

visit("one changed value leaves every other byte of an untidy file, also through a reload", async (user) => {
  const untidy = "runner.distance = 12\r\nlens.fov = 50 # forêt\nrunner.margin = 0.1\r\nlens.aspect = 2";
  const forms = {
    marked: (text: string) => Buffer.from(`\ufeff${text}`),
    windows: (text: string) => Buffer.from(text, "latin1"),
    mac: (text: string) => Buffer.from(text.replace(/\r?\n/g, "\r")),
  };
  for (const [name, save] of Object.entries(forms)) {
    await user.openScene(save(untidy), `${name}.toml`);
    await user.view("Edit");
    await user.type("Margin", "0.2");
    await user.reload();
    await user.view("Files");
    const source = user.field("The scene's text");
    await source.fill((await source.inputValue()).replace("50", "40"));
    await source.blur();
    assert.deepEqual(
      await user.downloadBytes(),
      save(untidy.replace("0.1", "0.2").replace("50", "40")),
      name,
    );
  }
});

visit("a trace is saved as it came, with the game's own columns", async (user) => {
  const own = "Run 7\r\nt;x;y;health\r\n0;0;0;100\r\n0,5;1;0;90\r\n";
  await user.openTrace(own);
  await user.reload();
  assert.equal(await user.download("Save trace"), own);
});

visit("a bad file is reported though a good one is dropped with it", async (user) => {
  await user.drop({ "bad.toml": "[runner]\ndistence = 3\n", "good.csv": WALK });
  await user.page.getByLabel("Time in the trace").waitFor();
  assert.match(await user.complaint(), /bad\.toml:2/);
  await user.drop({ "bad.csv": "a,b\n1,2\n", "good.toml": "[orbit]\n" });
  await user.page.getByRole("alert").getByText("bad.csv was not opened").waitFor();
  assert.equal(await user.download(), "[orbit]\n");
});

visit("a bad file shows the command's message and changes nothing", async (user) => {
  await openFile(user.page, "Open trace", "good.csv", WALK);
  const scenes = [
    "[runner]\ndistence = 3\n",
    "[runner\n",
    "[runner]\nscreen = [0.3, 0.95]\n",
    "format = 99\n[runner]\n",
    "",
  ];
  const traces = [
    "t,x,y\n0,0,0\n-1,0,0\n",
    "t,x,y,motion\n0,0,0,fly\n",
    "t,x,y,cue\n0,0,0,boom\n",
    "a,b\n1,2\n",
  ];
  const cases = [
    ...scenes.map((text) => ["Open", "level.toml", text, simulate(text, WALK).stderr] as const),
    ...traces.map((text) => ["Open trace", "run.csv", text, simulate(EXAMPLE, text).stderr] as const),
  ];
  for (const [button, name, text, message] of cases) {
    await openFile(user.page, button, name, text);
    await user.page.getByRole("alert").waitFor();
    assert.equal(
      (await user.complaint()).replace(/^error: /, "").trim(),
      message.replace(/^error: /, "").trim(),
    );
    await user.button("Dismiss").click();
  }
  assert.ok(await user.button("Undo").isDisabled());
  assert.equal(await user.download(), EXAMPLE);
  assert.equal(simulate(EXAMPLE, await user.download("Save trace")).stdout, simulate(EXAMPLE, WALK).stdout);
});

visit("a likely mistake is warned of", async (user) => {
  await user.openScene('[runner]\n[[zone]]\nname = "high"\nscreen = [0.5, 0.95]\n');
  await user.view("Files");
  assert.match(await user.page.locator(".warning").innerText(), /level\.toml:\d[^]*guard/);
});

visit("names from a file stay text", async (user) => {
  const name = `<b id=bold>"A" & 'B'</b>`;
  await user.openScene(`[runner]\n[[zone]]\nname = '''${name}'''\nfov = 40\n`, "<i id=bold>.toml");
  await user.view("Edit");
  await user.select(name);
  assert.equal(await user.field("Name").inputValue(), name);
  assert.equal((await user.shot()).actions[0]?.source, name);
  await user.type("FOV", "500");
  assert.match(await user.complaint(), /<i id=bold>/);
  assert.equal(await user.page.locator("#bold").count(), 0);
  await user.type("Name", `${name}\\n"`);
  assert.equal((await user.shot()).actions[0]?.source, `${name}\\n"`);
});

visit("unsaved work survives a reload, even a recording under way", async (user) => {
  await user.view("Edit");
  await user.type("Distance", "12.5");
  await user.button("Record").click();
  await user.play(25);
  await user.reload();
  assert.equal(await user.number("Distance"), 12.5);
  await user.page.getByText("Unsaved").waitFor();
  const { rows } = simulate(await user.download(), await user.download("Save trace"));
  assert.equal(rows.length, 25);
  assertNear(Number(rows[0]?.z), 12.5, 1e-5);
  assert.equal(await user.page.getByText("Unsaved").count(), 0);
});

visit("the scene's text can be typed, and a slip in it is kept to be mended", async (user) => {
  await user.view("Files");
  const source = user.field("The scene's text");
  await source.fill("[orbit]\ndistance = seven\n");
  await user.page.keyboard.press("Tab");
  assert.match(await user.complaint(), /course\.toml:2/);
  await user.reload();
  assert.match(await source.inputValue(), /seven/);
  await source.fill("[orbit]\ndistance = 7\n");
  await user.view("Play");
  const { camera, focus } = await user.shot(100, 50);
  assertNear(Math.hypot(...camera.position.map((value, axis) => value - (focus[axis] ?? 0))), 7, 1e-2);
});

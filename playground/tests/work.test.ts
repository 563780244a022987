// Nothing that a designer has made is lost.

import assert from "node:assert/strict";
import { openFile } from "../scripts/browser";
import { EXAMPLE, MAP, SCALE, type Visit, visit, WALK } from "./visit";

const SOURCE = "The scene's text";

async function retype(user: Visit, old: string, text: string): Promise<void> {
  await user.view("Files");
  await user.field(SOURCE).fill((await user.field(SOURCE).inputValue()).replace(old, text));
  await user.field(SOURCE).blur();
}

visit("mending a slip keeps what was edited meanwhile", async (user) => {
  await retype(user, "fov = 55", "fov = wide");
  await user.view("Edit");
  await user.select("chimney");
  await user.drag(MAP, [0, 0], [5 * SCALE, 0]);
  await user.reload();
  await retype(user, "wide", "70");
  assert.equal(
    await user.download(),
    EXAMPLE.replace("fov = 55", "fov = 70").replace("[56, 68]", "[61, 73]"),
  );
});

visit("a mended slip on a line that was edited meanwhile overwrites nothing", async (user) => {
  await retype(user, "fov = 55", "fov = wide");
  await user.view("Edit");
  await user.type("FOV", "40");
  await retype(user, "wide", "70");
  assert.match(await user.complaint(), /changed since/);
  assert.match(await user.field(SOURCE).inputValue(), /fov = 70/);
  assert.equal(await user.download(), EXAMPLE.replace("fov = 55", "fov = 40"));
});

visit("a slip stays with its own file", async (user) => {
  await retype(user, "fov = 55", "fov = wide");
  await user.openScene("[orbit]\ndistance = 3\n");
  assert.equal(await user.field(SOURCE).inputValue(), "[orbit]\ndistance = 3\n");
  assert.match(await user.download("Save the text"), /wide/);
  await user.button("Undo").click();
  assert.match(await user.field(SOURCE).inputValue(), /wide/);
});

visit("each tab keeps its own work, through reloads and after both are closed", async (first) => {
  const second = await first.newTab();
  await first.view("Edit");
  await first.type("Distance", "12");
  await first.openTrace(WALK);
  await second.download();
  await second.view("Edit");
  await second.type("Distance", "13");
  for (const user of [first, second]) await user.reload();
  assert.deepEqual([await first.number("Distance"), await second.number("Distance")], [12, 13]);
  assert.equal(await first.download("Save trace"), WALK);
  assert.ok(await second.button("Save trace").isDisabled());

  for (const user of [first, second]) await user.page.goto("about:blank");
  const later = await first.newTab();
  await later.view("Files");
  const distance = async (): Promise<string | undefined> =>
    /distance = (\d+)/.exec(await later.field(SOURCE).inputValue())?.[1];
  const shown = await distance();
  await later.button("Open a copy").click();
  await later.button("Go on").click();
  assert.deepEqual([shown, await distance()].sort(), ["12", "13"]);
});

visit("a new tab takes up the latest work, and keeps it through a reload", async (first) => {
  await first.view("Edit");
  await first.type("Distance", "12");
  await (await first.newTab()).page.goto("about:blank");
  await first.type("Distance", "13");
  await first.openTrace(WALK);
  const third = await first.newTab();
  await third.reload();
  await third.view("Edit");
  assert.deepEqual([await third.number("Distance"), await third.download("Save trace")], [13, WALK]);
});

visit("what the first release kept in the browser still opens", async (first) => {
  await first.page.evaluate((trace) => {
    const scene = { name: "old.toml", text: "[orbit]\n", isSaved: false };
    const kept = { scene, hasTyped: true, typed: "[orbit]\ndistance = x\n", recording: trace };
    addEventListener("pagehide", () => {
      localStorage.clear();
      for (const [key, value] of Object.entries(kept))
        localStorage.setItem(`gentlecam.${key}`, JSON.stringify(value));
    });
  }, WALK);
  await first.reload();
  await first.page.getByText("Unsaved").waitFor();
  assert.equal(await first.download("Save trace"), WALK);
  await retype(first, "= x", "= 4");
  assert.equal(await first.download(), "[orbit]\ndistance = 4\n");
});

visit("opening anything over unsaved work asks first", async (user) => {
  await user.view("Edit");
  await user.type("Distance", "12");
  await user.view("Files");
  const ways = [
    () => openFile(user.page, "Open", "new.toml", "[orbit]\n"),
    () => user.drop({ "new.toml": "[orbit]\n" }),
    () => user.button("Example").click(),
  ];
  for (const open of ways) {
    await open();
    await user.button("Cancel").click();
    assert.match(await user.field(SOURCE).inputValue(), /distance = 12/);
  }
  await user.drop({ "new.toml": "[orbit]\n" });
  assert.match(await user.download("Save first"), /distance = 12/);
  await user.page.locator("header").getByText("new.toml").waitFor();

  await user.view("Play");
  await user.button("Record").click();
  await user.play(5);
  await user.button("Stop").click();
  await user.drop({ "other.csv": WALK });
  await user.button("Cancel").click();
  await user.view("Files");
  await user.button("Discard").click();
  await user.button("Cancel").click();
  await user.view("Play");
  await user.page.getByLabel("Live", { exact: true }).check();
  await user.button("Record").click();
  assert.equal((await user.download("Save first")).trim().split("\n").length, 1 + 5);
});

visit("Ctrl+Z in a field takes back what is being typed, and then the last change", async (user) => {
  await user.view("Edit");
  for (const [label, text] of [
    ["FOV", "40"],
    ["Distance", "12"],
  ] as const) {
    await user.field(label).selectText();
    await user.page.keyboard.type(`${text}\n`);
  }
  await user.field("Margin").pressSequentially("0.2");
  await user.page.keyboard.press("Control+z");
  assert.deepEqual([await user.field("Margin").inputValue(), await user.number("Distance")], ["", 12]);
  await user.page.keyboard.press("Control+z");
  assert.equal(await user.download(), EXAMPLE.replace("fov = 55", "fov = 40"));
});

visit("a double click removes one thing", async (user) => {
  await user.view("Edit");
  await user.select("rope");
  await user.button("Remove FOV").dblclick();
  assert.equal(await user.download(), EXAMPLE.replace("fov = 66\n", ""));
  await user.select("leap");
  await user.button("Time scale").click();
  await user.button("Remove key").dblclick();
  await user.page.getByText("3 keys").waitFor();
});

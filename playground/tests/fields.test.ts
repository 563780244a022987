// The inspector shows what is in force, and changes only what is asked.

import assert from "node:assert/strict";
import { EXAMPLE, MAP, SCALE, visit } from "./visit";

visit("a number that could be two is refused", async (user) => {
  await user.view("Edit");
  for (const text of ["1,000", "-12,500", "1,000.5", "0x10"]) {
    await user.type("Distance", text);
    assert.ok((await user.complaint()).includes(text));
    assert.equal(await user.number("Distance"), 11);
  }
  await user.type("Margin", "0,125");
  assert.equal(await user.number("Margin"), 0.125);
});

visit(
  "defaults are shown and stepped in the scene's own unit, and the game is played in it",
  async (user) => {
    await user.openScene("units_per_metre = 100\n[runner]\n");
    assert.ok((await user.shot(60)).subject[0] > 500);
    await user.view("Edit");
    assert.deepEqual(
      [await user.placeholder("Distance"), await user.placeholder("Guard Z to")],
      ["1000", "1400"],
    );
    await user.field("Distance").press("ArrowUp");
    assert.match(await user.download(), /distance = 1010\n/);
  },
);

visit("what a lens, a spring or an action inherits is shown and kept", async (user) => {
  const cameras = "[[camera]]\nname = 'own'\norbit.spring = { stiffness = 90, damping = 20 }\n";
  await user.openScene(
    `lens.fov = 35\n${cameras}[[cue]]\nname = 'boom'\nduration = 3\naction = [{ fov = 20 }]\n`,
  );
  await user.view("Edit");
  await user.select("own");
  assert.equal(await user.placeholder("FOV"), "35");
  await user.field("FOV").press("ArrowUp");
  const spring = user.page.locator("details", { hasText: "Roll spring" });
  await spring.locator("summary").click();
  await spring.getByLabel("Damping", { exact: true }).press("ArrowUp");
  assert.match(await user.download(), /roll_spring = \{ stiffness = 90, damping = 20.1 \}[^]*fov = 36/);
  await user.select("boom");
  assert.equal(await user.placeholder("Duration"), "3");
});

visit("browsing a menu by keyboard changes nothing until Enter", async (user) => {
  await user.view("Edit");
  for (const label of ["Add a feature or change the rig", "Preset", "Law"]) {
    for (const key of ["ArrowDown", "End", "o", "Escape", "ArrowDown", "Tab"])
      await user.field(label).press(key);
  }
  assert.equal(await user.download(), EXAMPLE);
  for (const key of ["ArrowDown", "Enter"]) await user.field("Law").press(key);
  assert.match(await user.download(), /law = "direct"/);
});

visit("one coordinate is typed or emptied, and the others stay", async (user) => {
  await user.view("Edit");
  await user.select("flyby");
  await user.type("Look at 2", "3");
  assert.match(await user.download(), /look_at = \[0, 3, 0\]/);
  await user.type("Look at 1", "190");
  await user.type("Look at 2", "");
  assert.match(await user.download(), /look_at = \[190, 0, 0\]/);
  await user.type("Look at 1", "");
  assert.equal(await user.download(), EXAMPLE);
});

visit("what is in use is not deleted, and its users are named", async (user) => {
  await user.openScene(
    `${EXAMPLE}\n[[cue]]\nname = "intro"\nrail = "flyby"\nroom = "hall"\n[[room]]\nname = "hall"\nx = [0, 9]\ny = [0, 9]\n`,
  );
  await user.view("Edit");
  await user.select("flyby");
  await user.button("Delete").click();
  assert.match(await user.complaint(), /used by the zone "finale" and the cue "intro"/);
  await user.select("hall");
  await user.page.locator(MAP).press("Delete");
  assert.match(await user.complaint(), /used by the cue "intro"/);
  await user.type("Name", "nave");
  assert.match(await user.download(), /room = "nave"/);
});

visit("what is typed goes to the point that it was typed for", async (user) => {
  await user.view("Edit");
  await user.select("flyby");
  await user.field("Point X").fill("170");
  await user.drag(MAP, [20 * SCALE, 2.5 * SCALE], [20 * SCALE, 2.5 * SCALE]);
  assert.equal(await user.download(), EXAMPLE.replace("[[174,", "[[170,"));
  assert.equal(await user.number("Point X"), 214);
});

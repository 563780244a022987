import assert from "node:assert/strict";
import { assertNear, EXAMPLE, MAP, SCALE, type Visit, visit } from "./visit";

async function span(user: Visit, axis: string): Promise<number[]> {
  return [await user.number(`${axis} from`), await user.number(`${axis} to`)];
}

visit("an edit in play reaches the camera with no jump", async (user) => {
  await user.openScene('[runner]\n[[zone]]\nname = "all"\ndistance = 10\n');
  await user.page.getByLabel("Autoplay").uncheck();
  await user.view("Edit");
  await user.select("all");
  let depth = (await user.shot(200)).camera.position[2];
  const glides = async (to: number): Promise<void> => {
    const depths = [depth, ...(await user.play(150)).map(({ camera }) => camera.position[2])];
    const moves = depths.slice(1).map((next, index) => Math.abs(next - (depths[index] ?? 0)));
    assert.ok(Math.max(...moves) < 0.15 * Math.abs(to - depth), `it moved ${Math.max(...moves)} in a frame`);
    depth = depths.at(-1) ?? 0;
    assertNear(depth, to, 1e-2);
  };
  await user.type("Distance", "30");
  await glides(30);
  await user.button("Delete").click();
  await glides(10);
  await user.button("Undo").click();
  await glides(30);
});

visit("a zone is dragged and resized, and each gesture is one undo", async (user) => {
  await user.view("Edit");
  await user.select("chimney");
  await user.drag(MAP, [0, 0], [5 * SCALE, -2 * SCALE]);
  assert.deepEqual(
    [await span(user, "X"), await span(user, "Y")],
    [
      [61, 73],
      [4, 18],
    ],
  );
  await user.drag(MAP, [11 * SCALE, -9 * SCALE], [14 * SCALE, -8 * SCALE]);
  assert.deepEqual(
    [await span(user, "X"), await span(user, "Y")],
    [
      [61, 76],
      [4, 17],
    ],
  );
  const edited = EXAMPLE.replace("x = [56, 68]\ny = [2, 16]", "x = [61, 76]\ny = [4, 17]");
  assert.equal(await user.download(), edited);

  for (const key of ["Control+z", "Control+z"]) await user.page.keyboard.press(key);
  assert.equal(await user.download(), EXAMPLE);
  assert.ok(await user.button("Undo").isDisabled());
  for (const key of ["Control+Shift+z", "Control+y"]) await user.page.keyboard.press(key);
  assert.equal(await user.download(), edited);
});

visit("zones, pairs and blocks are placed by pointer", async (user) => {
  await user.view("Edit");
  await user.select("chimney");
  for (const tool of ["Zone", "Block", "Pair"]) {
    await user.button(tool).click();
    await user.drag(MAP, [-20 * SCALE, 0], [-16 * SCALE, -6 * SCALE]);
    assert.deepEqual(
      [await span(user, "X"), await span(user, "Y")],
      [
        [42, 46],
        [9, 15],
      ],
    );
    assert.equal(await user.field("Name").inputValue(), `${tool.toLowerCase()} 1`);
  }
  assert.deepEqual(await span(user, "Until X"), [58, 60]);
  await user.drag(MAP, [-3 * SCALE, -3 * SCALE], [7 * SCALE, -3 * SCALE]);
  assert.deepEqual(
    [await span(user, "X"), await span(user, "Until X")],
    [
      [42, 46],
      [68, 70],
    ],
  );
});

visit("the keyboard alone places, moves, resizes and deletes", async (user) => {
  await user.view("Edit");
  await user.select("chimney");
  await user.button("Block").press("Enter");
  assert.deepEqual(await span(user, "X"), [57, 67]);
  for (const key of ["ArrowLeft", "ArrowLeft", "Shift+ArrowRight"]) await user.page.keyboard.press(key);
  assert.deepEqual(await span(user, "X"), [56, 66.5]);
  await user.page.keyboard.press("Delete");
  assert.equal(await user.download(), EXAMPLE);
});

visit("a rail is edited by its handles, and what rides it follows a new name", async (user) => {
  await user.view("Edit");
  await user.select("flyby");
  await user.drag(MAP, [2 * SCALE, -2.5 * SCALE], [2 * SCALE, -6.5 * SCALE]);
  await user.drag(MAP, [-13 * SCALE, 2.5 * SCALE], [-11 * SCALE, 2.5 * SCALE]);
  await user.type("Name", "swoop");
  const points = [
    "[181, 1, 10], [188, 6, 9], [196, 6, 9], [203, 6, 9]",
    "[183, 1, 10], [188, 10, 9], [196, 10, 9], [203, 10, 9]",
  ] as const;
  assert.equal(await user.download(), EXAMPLE.replace(...points).replaceAll("flyby", "swoop"));

  await user.button("Extend").click();
  await user.page.getByText("Point 10 of 10").waitFor();
  await user.button("Shorten").click();
  await user.button("Add a marker").click();
  await user.field("Pace").selectOption("nearest");
  await user.type("Look at 2", "3");
  assert.equal(await user.complaint(), "");
  assert.match(
    await user.download(),
    /\[214, 1, 11\]\]\n[^]*speed_limit = 10[^]*\[\[rail\.marker\]\]\nat = 2\n/,
  );
});

visit("a curve is edited by its keys", async (user) => {
  await user.openScene('[runner]\n[[zone]]\nname = "all"\nfov = [[0, 20], [0.575, 40], [1, 60]]\n');
  await user.view("Edit");
  await user.select("all");
  // The middle key is in the middle of the plot, whose margins are uneven.
  await user.drag(".curve canvas", [12, -6], [-20, -20]);
  assert.ok((await user.number("Key time")) < 0.5 && (await user.number("Key value")) > 45);
  await user.type("Key time", "0.25");
  await user.type("Key value", "50");
  await user.field("Key shape").selectOption("eased");
  for (const key of ["]", "ArrowDown", "Enter"]) await user.page.locator(".curve canvas").press(key);
  assert.match(await user.download(), /fov = \[\[0, 20\], \[0.25, 50, "eased"\], \[1, 59\], \[1.5, 59\]\]/);
  assertNear((await user.shot(60, 50)).camera.height, 2 * Math.tan((59 * Math.PI) / 360), 1e-3);
});

visit("every action, feature and rig on offer can be added", async (user) => {
  await user.view("Edit");
  const addAll = async (menu: string, least: number): Promise<void> => {
    const options = await user.field(menu).locator("option").allTextContents();
    assert.ok(options.length > least);
    for (const label of options.slice(1)) {
      await user.field(menu).selectOption({ label });
      assert.equal(await user.complaint(), "", label);
      await user.page.getByRole("region", { name: label, exact: true }).waitFor();
      await user.play(2);
      await user.button("Undo").click();
    }
  };
  await addAll("Add a feature or change the rig", 5);
  await user.select("rope");
  await addAll("Add an action", 16);
  await user.button("Rotate").click();
  await user.button("Give it its own timing").click();
  await user.type("Blend", "2");
  assert.match(
    await user.download(),
    /blend = 1\nfov = 66\n\n\[\[zone\.action\]\]\nblend = 2\nrotate = \{ yaw = -14, pitch = 4 \}/,
  );
});

visit("named cameras can be listed for choice, and the list follows a new name", async (user) => {
  await user.openScene('[[camera]]\nname = "near"\norbit = {}\n[[camera]]\nname = "far"\norbit = {}\n');
  await user.view("Edit");
  await user.field("Add a feature or change the rig").selectOption({ label: "Choice" });
  await user.page.getByRole("region", { name: "Choice" }).getByRole("button", { name: "near" }).click();
  await user.select("far");
  await user.type("Name", "tower");
  assert.match(await user.download(), /cameras = \["tower"\]/);
});

visit("a preset's values are shown and kept, until another rig takes its place", async (user) => {
  await user.openScene('preset = "platformer"\n');
  await user.view("Edit");
  assert.equal(await user.placeholder("Screen 2"), "0.45");
  await user.type("Screen 1", "0.6");
  assert.match(await user.download(), /screen = \[0.6, 0.45\]/);
  await user.field("Add a feature or change the rig").selectOption({ label: "Orbit" });
  assert.equal(await user.complaint(), "");
  assert.doesNotMatch(await user.download(), /preset|runner/);
});

visit("an orbit's preset shows its own rig and features, and outlasts a change to them", async (user) => {
  await user.openScene('preset = "platformer"\nrunner = { distance = 9 }\n');
  await user.view("Edit");
  await user.field("Preset").selectOption("vehicle");
  assert.equal(await user.placeholder("Distance"), "6.5");
  await user.type("Distance", "8");
  await user.type("Patience", "0.2");
  assert.equal(await user.complaint(), "");
  assert.match(await user.download(), /^preset = "vehicle"\n[^]*distance = 8[^]*patience = 0.2/);
});

visit("a value out of range is refused, and the field shows the old one", async (user) => {
  await user.view("Edit");
  await user.type("Screen 2", "0.95");
  assert.match(await user.complaint(), /guard/);
  assert.equal(await user.number("Screen 2"), 0.35);
  await user.type("Rate 2", "3");
  await user.type("Guard Z to", "20");
  assert.match(await user.download(), /rate = \[5, 3, 5\]\nguard_z = \[7.7, 20\]/);
});

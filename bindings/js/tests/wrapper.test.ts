// What the wrapper adds to the C interface.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Director, init, type Input, type Pose, Scene, type Settings, Spring, type Status, type Subject, Tween } from "gentlecam";

const at = (x: number): Subject => ({ position: { x, y: 0 } });

function refused(status: Status, message: RegExp, action: () => unknown): void {
  assert.throws(action, { name: "GentlecamError", status, message });
}

refused("uninitialised", /await init/, () => new Scene({ runner: {} }));
await assert.rejects(init(new Uint8Array([1, 2, 3])), WebAssembly.CompileError);
await init();

const CAVE: Settings.Scene = { runner: {}, zone: [{ name: "cave", x: [4, 9] }] };

test("an object gives the same scene as a file", () => {
  const shake = { seed: 4000000001, radius: [[0, 0.3, "eased"], [0.4, 0.1]] } as const;
  const first = new Director(new Scene({ runner: { real_time: true }, zone: [{ name: "cañón", x: [2, Infinity], lock: ["y"], shake }] }));
  const second = new Director(Scene.fromToml(`
    runner = { real_time = true }
    [[zone]]
    name = "cañón"
    x = [2, inf]
    lock = ["y"]
    shake = { seed = 4000000001, radius = [[0, 0.3, "eased"], [0.4, 0.1]] }`));
  for (let frame = 0; frame < 30; frame++) {
    assert.deepEqual(first.step(at(frame), { dt: 0.001, realDt: 0.02 }), second.step(at(frame), { dt: 0.001, realDt: 0.02 }));
  }
});

test("a preset with foresight sets off before its subject", () => {
  const director = new Director(new Scene({ preset: "platformer", foresight: {} }));
  const step = (...xs: number[]) => director.step({ subject: at(0), future: { positions: xs.map((x) => ({ x, y: 0 })), spacing: 0.3 } }, 0.02);
  for (let frame = 0; frame < 20; frame++) step(0, 3, 6);
  assert.ok(step(0, 3, 6).focus.x > 0.1);
  refused("input", /future/, () => step(0, NaN));
});

test("the third-person preset takes its inputs", () => {
  const director = new Director(new Scene({ preset: "third_person", lock_on: {} }));
  const after = (frames: number, input: Input) => {
    for (let frame = 1; frame < frames; frame++) director.step(input, 0.02);
    return director.step(input, 0.02);
  };
  const first = director.step({ subject: { ...at(0), up: { x: 0, y: -1 } } }, 0.02, { sphereCast: () => 2 });
  assert.deepEqual(first.reasons, ["cut", "wall"]);
  assert.ok(first.pose.position.y < -2 && Math.abs(first.closeness - 0.6) < 0.01);
  director.cut();
  const carrier = { velocity: { x: 0, y: 0 }, spin: { x: 0, y: 1 } };
  assert.ok(after(40, { subject: { ...at(0), carrier } }).pose.position.x > 3);
  assert.ok(after(150, { subject: at(0), targets: [{ number: 1, position: { x: 20, y: 1.5 } }] }).pose.position.x < -3);
  after(200, { subject: at(0) });
  assert.ok(director.orbit?.seed({ position: { x: 0, y: 0, z: 0 }, rotation: { x: 0, y: 0, z: 0, w: 1 } }));
  assert.ok(after(1, { subject: at(0) }).pose.position.z > 3);
  refused("input", /goal velocity/, () => after(1, { subject: at(0), goalVelocity: { roll: NaN } }));
});

test("a changed copy leaves the scene alone", () => {
  const scene = new Scene(CAVE);
  assert.deepEqual(scene.with({ "zone.0": undefined }).names("zone"), []);
  assert.deepEqual(scene.with({ "zone.1": { name: "sky" } }).names("zone"), ["cave", "sky"]);
  refused("setting", /zone\.0\.fov/, () => scene.with({ "zone.0.fov": 200 }));
  assert.deepEqual(scene.with({}).names("zone"), ["cave"]);
});

test("a large level makes the memory grow under a running director", () => {
  const [early, twin] = [new Director(new Scene(CAVE)), new Director(new Scene(CAVE))];
  const zone = Array.from({ length: 10_000 }, (_, x) => ({ name: `z${x}`, x: [x + 1, x + 1.5] as const }));
  let large: Scene | undefined;
  const shot = early.step(at(5), 0.1, { adjust: () => void (large ??= new Scene({ runner: {}, zone })) });
  assert.deepEqual(shot, twin.step(at(5), 0.1));

  const director = new Director(large as Scene);
  director.step(at(0), 0.01);
  director.step(at(500.75), 0.01);
  assert.equal(director.events.length, 1000);

  // Keys take more room than this text does.
  const points = JSON.stringify(Array.from({ length: 1000 }, (_, x) => [x % 10, 0, 0]));
  assert.deepEqual(Scene.fromToml(`runner = {}\nrail = [{ name = "long", speed = 1, points = ${points} }]`).names("rail"), ["long"]);
});

test("a large batch halves in a half-life", () => {
  const offsets = new Float32Array(100_000).fill(8);
  Spring.fromHalfLife(0.1).stepAll(offsets, new Float32Array(100_000), 0.1);
  assert.ok(offsets.every((offset) => Math.abs(offset - 4) < 1e-4));
});

test("refusals name their cause", () => {
  const director = new Director(new Scene(CAVE));
  refused("setting", /level\.toml:2/, () => Scene.fromToml("[runner]\ndistnace = 3", "level.toml"));
  // @ts-expect-error The types know the keys too.
  refused("setting", /"distance"/, () => new Scene({ runner: { distnace: 3 } }));
  // @ts-expect-error And the motions.
  refused("input", /motion must be one of ground, /, () => director.step({ ...at(0), motion: "toString" }, 0.1));
  // @ts-expect-error A missing number is not taken for 0.
  refused("input", /^position/, () => director.step({ position: [1, 2, 3] }, 0.1));
  // @ts-expect-error Nor is a missing time.
  refused("input", /^dt/, () => director.step(at(0)));
  // @ts-expect-error Doubles would be read as twice as many floats.
  refused("input", /Float32Array/, () => new Spring().stepAll(new Float64Array(2), new Float64Array(2), 1));
  // @ts-expect-error A vector is not a number.
  refused("input", /^goal/, () => Tween.vec2({ x: 0, y: 0 }).setGoal(1));
  refused("input", /no cue named "boss"/, () => director.startCue("boss"));
  refused("input", /NUL/, () => director.scene.with({ "zone.0.name": "a\0b" }));
  refused("saved_state", /saved state/, () => director.load(new Uint8Array()));
  refused("input", /^strength/, () => director.setStrength(0, 2));
  refused("input", /^value/, () => director.runner?.lockAt("x", NaN));
  assert.throws(() => Scene.fromToml("[runner]\ndistance = -3"), { field: "runner.distance", line: 2 });
  assert.throws(() => director.setComfortScale(2), { field: "comfort_scale", line: undefined });
  assert.throws(() => director.activateCamera("none"), { field: "camera" });
  const cycle: unknown[] = [];
  cycle.push(cycle);
  refused("setting", /zone\.0\.fov/, () => director.scene.with({ "zone.0.fov": cycle }));
  director.scene.free();
  refused("uninitialised", /free/, () => director.step(at(0), 0.1));
});

test("callbacks cannot break the step", () => {
  const [plain, throwing] = [new Director(new Scene(CAVE)), new Director(new Scene(CAVE))];
  plain.step(at(5), 0.1);
  assert.throws(() => throwing.step(at(5), 0.1, { adjust: () => assert.fail("from the game") }), /from the game/);
  assert.deepEqual(throwing.save(), plain.save());
  assert.deepEqual(throwing.events, [{ kind: "enter", itemKind: "zone", name: "cave", marker: 0, handle: 0 }]);

  for (const adjust of [() => plain.cut(), () => void plain.step(at(0), 0.1), () => plain.copyFrom(throwing)]) {
    refused("busy", /callback/, () => plain.step(at(5), 0.1, { adjust }));
  }

  // Another director may step inside a callback, and what is freed there lasts until the end.
  throwing.copyFrom(plain);
  const expected = throwing.step(at(10), 0.1);
  const other = new Director(new Scene(CAVE));
  const adjust = (): void => {
    plain.free();
    plain.scene.free();
    other.step(at(5), 0.1);
    new Director(new Scene({ orbit: {} })).step(at(1), 1);
  };
  assert.deepEqual(plain.step(at(10), 0.1, { adjust }), expected);
  assert.deepEqual(plain.events, throwing.events);
});

test("adjust may change the pose or return another, and is called at both stages", () => {
  const height = (adjust: (stage: string, pose: Pose) => unknown): number =>
    new Director(new Scene({ orbit: { elevation: 0 } })).step(at(0), 0.1, { adjust: adjust as () => void }).pose.position.y;
  assert.equal(height((_, pose) => (pose.position.y += 1)), 2);
  assert.equal(height((_, { position, rotation }) => ({ position: { ...position, y: position.y + 1 }, rotation })), 2);
});

test("steering another kind of camera does nothing", () => {
  const director = new Director(new Scene({ camera: [{ name: "side", runner: {} }, { name: "round", orbit: {} }] }));
  const { runner } = director;
  assert.deepEqual([director.orbit, director.guards, runner?.lock("x")], [undefined, undefined, true]);
  director.activateCamera("round");
  const [before, { orbit }] = [director.save(), director];
  assert.deepEqual([director.runner, runner?.unlock("x"), orbit?.value("lens")], [undefined, false, undefined]);
  assert.deepEqual(director.save(), before);
  assert.deepEqual([orbit?.setGoal("distance", 3), orbit?.goal("distance")], [true, 3]);
});

test("the player's comfort overrules the scene's, and is not saved", () => {
  const scene = new Scene({ orbit: { elevation: 0, roll: 30 }, comfort_scale: 0 });
  const [calm, bold] = [new Director(scene), new Director(scene)];
  bold.setComfortScale(1);
  const saved = bold.save();
  assert.deepEqual(saved, calm.save());
  bold.load(saved);
  bold.switchScene(scene.with({}));
  const full = new Director(scene.with({ comfort_scale: 1 })).step(at(0), 0.1);
  assert.deepEqual(bold.step(at(0), 0.1), full);
  assert.notDeepEqual(calm.step(at(0), 0.1), full);
});

test("on a canvas the world's Y points down, and the screen's still up", () => {
  const director = new Director(new Scene({ runner: { screen: [0.5, 0.5] }, lens: { ortho_height: 100 }, pixel_size: 1 }), "y_down_2d");
  const { pose, pixelRemainder } = director.step({ position: { x: 0, y: 10.25 } }, 0.1);
  assert.deepEqual([pose.position.y, pixelRemainder.y], [10, -0.25]);
});

test("chunks are filmed in a Y-down world, and rolled back with their director", () => {
  const scene = new Scene({
    axes: "y_down",
    runner: { law: "rigid", screen: [0.5, 0.5] },
    bounds: { room: [] },
    lens: { ortho_height: 90, aspect: 2 },
    framing: { look_reach: [0, 20] },
  });
  const chunk = new Scene({ chunk: true, axes: "y_down", room: [{ name: "cave", x: [0, 400], y: [0, 200] }], zone: [{ name: "door", x: [0, 50] }] });
  const [director, earlier, subject] = [new Director(scene, "y_down_2d"), new Director(scene), { position: { x: 1010, y: 195 } }];
  const corners = (): number[] => Object.values(director.viewRectangle()).flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
  for (let number = 0; number < 40; number++) director.addChunk(number, chunk, { x: 1000 * number, y: 0 });
  refused("input", /already/, () => director.addChunk(1, chunk));
  chunk.free();
  director.step(subject, 0.1);
  assert.deepEqual(director.roomEvents, [{ kind: "room", name: "cave" }, { kind: "room_shown", name: "cave" }]);
  assert.deepEqual(corners(), [1000, 110, 1180, 200]);

  earlier.copyFrom(director);
  director.dropChunk(1);
  director.step(subject, 0.1);
  assert.deepEqual(director.events.map(({ kind, name }) => [kind, name]), [["exit", "door"]]);
  director.copyFrom(earlier);
  for (let frame = 0; frame < 50; frame++) director.step({ subject, look: { x: 0, y: 1 } }, 0.1);
  assert.deepEqual(corners(), [1000, 90, 1180, 180]);
});

test("a map is moved, and two views are mixed and split", () => {
  const scene = new Scene({
    lens: { ortho_height: 10, aspect: 2 },
    camera: [{ name: "map", map: { elevation: 90 } }, { name: "spy", follow: 1, orbit: {} }],
    blend: [{ to: "spy", seconds: 4 }],
    choice: { cameras: ["map"] },
  });
  const [director, still, subject] = [new Director(scene, "z_up"), new Director(scene), at(0)];
  director.step({ subject, cursor: { x: 0.75, y: 0.5 }, isGrabbing: true }, 0.1);
  still.copyFrom(director);
  director.step({ subject, cursor: { x: 0.5, y: 0 }, isGrabbing: true, pinch: 0.25 }, 0.1);
  const { start } = director.screenRay({ x: 0.5, y: 0 });
  assert.ok(Math.hypot(start.x - 5, start.y, start.z - 120) < 1e-3);
  assert.equal(Math.round(Director.mix([[director, 1], [still, 4]]).orthoHeight), 16);
  const { parting, normal } = Director.split(still, director);
  assert.ok(parting === 1 && normal.y > 0.9);
  refused("capacity", /count/, () => Director.mix([]));
  assert.ok(still.step({ subject, pan: { x: 1, y: 0 } }, 1).focus.x > 8);
  assert.equal(still.blendProgress, undefined);
  still.activateCamera("spy");
  still.step(subject, 1);
  assert.equal(still.blendProgress, 0.25);
});

test("a recording starts in mid-play, and outlasts a copy from a director that has none", () => {
  const scene = new Scene(CAVE);
  const [director, plain] = [new Director(scene), new Director(scene)];
  refused("input", /start recording/, () => director.saveRecording());
  refused("capacity", /1024/, () => director.startRecording(9));
  const play = (from: number): number => {
    for (let x = from; x < from + 30; x++) assert.deepEqual(director.step(at(x / 9), 0.02), plain.step(at(x / 9), 0.02));
    return from === 0 ? 0 : director.saveRecording().length;
  };
  play(0);
  director.startRecording();
  const [first, second] = [play(30), play(60)];
  director.copyFrom(plain);
  assert.ok(first < second && play(90) < second);
  assert.equal(new TextDecoder().decode(director.saveRecording().subarray(0, 4)), "GCAR");
  assert.deepEqual(director.step(at(900), 0.02).reasons, ["pop", "push"]);
  plain.copyFrom(director);
  refused("input", /start recording/, () => plain.saveRecording());
});

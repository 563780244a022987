// A program written against the first release. Every later one has to run it unedited.
import assert from "node:assert/strict";

import { AxisTracker, Director, init, Scene, Spring, Tween } from "gentlecam";

const DEGREE = Math.PI / 180;

/** @type {(actual: number | undefined, expected: number) => void} */
const near = (actual, expected) => assert.ok(Math.abs(Number(actual) - expected) < 1e-3, `${actual} is not ${expected}`);

await init();
const director = new Director(new Scene({
  camera: [
    { name: "side", runner: { distance: 12, screen: [0.25, 0.5] } },
    { name: "round", orbit: { distance: 4, elevation: 30 } },
  ],
  zone: [{ name: "canyon", x: [5, 50], fov: 40, overlay: { patch: 7, size: 0.5 } }],
  cue: [{ name: "zoom", fov: 20, blend: 0.1, duration: 0.2 }],
}));
const hero = { position: { x: 10, y: 0, z: 0 } };
const happened = () => director.events.map(({ kind, itemKind, name }) => `${kind} ${itemKind} ${name}`);

let shot = director.step(hero, 0.1);
assert.deepEqual(happened(), ["enter zone canyon"]);
assert.deepEqual([shot.camera, shot.overlay?.patch, shot.overlay?.size], ["side", 7, 0.5]);
near(shot.fov, 40 * DEGREE);
near(shot.pose.position.z, 12);
near(director.worldToScreen(hero.position)?.x, 0.25);
assert.deepEqual([director.orbit, director.runner, shot.axisStates].map(Boolean), [false, true, true]);

const zoom = director.startCue("zoom");
assert.equal(director.setStrength(zoom, 0.5), true);
for (let frame = 0; frame < 10 && director.isPlaying(zoom); frame++) director.step(hero, 0.1);
assert.deepEqual(happened(), ["cue_finished cue zoom"]);
assert.equal(director.stopCue(zoom), false);

// With no comfort to spare, the zone leaves the lens at its default.
director.setComfortScale(0);
director.load(director.save());
director.activateCamera("round");
director.orbit?.setGoal("distance", 6);
for (let frame = 0; frame < 100; frame++) {
  shot = director.step({ subject: hero, members: [hero] }, { dt: 0.1, aspect: 2 }, {
    adjust: (stage, pose) => (stage === "effects" ? { ...pose, position: { ...pose.position, y: pose.position.y + 1 } } : pose),
  });
}
near(shot.fov, 60 * DEGREE);
near(shot.steadyPose.position.y, 6 * Math.sin(30 * DEGREE));
near(shot.pose.position.y - shot.steadyPose.position.y, 1);

assert.throws(() => Scene.fromToml("[runner]\ndistance = -1"), { status: "setting", field: "runner.distance", line: 2 });

// Critically damped at 10/s: after 0.1 s, 2/e of the way is left.
const tween = Tween.scalar(0);
tween.setGoal(1);
near(tween.step(new Spring(100, 20), 0.1), 1 - 2 / Math.E);

// Following lags by the speed over the rate.
const tracker = new AxisTracker(0);
for (let second = 1; second <= 10; second++) tracker.step({ rate: 5 }, "follow", 10 * second, 10, 1);
near(tracker.position, 98);
console.log("The first release's JavaScript program passes");

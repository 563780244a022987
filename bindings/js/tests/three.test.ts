// A real three.js camera, moved by the shots, has to show the subject where Gentlecam says.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Director, init, Scene, type Shot, type Vec2 } from "gentlecam";
import { BoxGeometry, type Camera, MathUtils, Mesh, OrthographicCamera, PerspectiveCamera, Quaternion, Raycaster, Vector3 } from "three";

await init();

function cameraOf({ pose, fov, orthoHeight, aspect }: Shot): Camera {
  const [top, right] = [orthoHeight / 2, (aspect * orthoHeight) / 2];
  const camera = fov ? new PerspectiveCamera(MathUtils.radToDeg(fov), aspect) : new OrthographicCamera(-right, right, top, -top);
  camera.position.copy(pose.position);
  camera.quaternion.copy(pose.rotation);
  camera.updateMatrixWorld();
  return camera;
}

function project(point: Vector3, shot: Shot): Vec2 {
  return point.clone().project(cameraOf(shot)).addScalar(1).multiplyScalar(0.5);
}

function assertNear(actual: Vec2, expected: Vec2 | undefined): void {
  assert.ok(expected && Math.hypot(actual.x - expected.x, actual.y - expected.y) < 1e-4, JSON.stringify([actual, expected]));
}

for (const lens of [{ fov: 50 }, { ortho_height: 12 }]) {
  test(`a runner starts at its base position and keeps the hero in view, with ${Object.keys(lens).join()}`, () => {
    const director = new Director(new Scene({ lens, runner: { screen: [0.25, 0.4] } }));
    const position = new Vector3(3, 1, 0);
    assertNear(project(position, director.step({ position }, { dt: 0, aspect: 1.5 })), { x: 0.25, y: 0.4 });
    for (let frame = 0; frame < 300; frame++) {
      position.add(new Vector3(0.15, 0.3 * Math.sin(frame / 20), 0));
      const screen = project(position, director.step({ position, motion: "air" }, { dt: 1 / 60, aspect: 1.5 }));
      assertNear(screen, director.worldToScreen(position));
      assert.ok([screen.x, screen.y].every((share) => share > 0 && share < 1));
    }
  });
}

test("an orbit keeps a resting hero centred while it rolls over the pole", () => {
  const director = new Director(new Scene({ orbit: { roll: 20 } }));
  const [position, beside] = [new Vector3(4, 2, -7), new Vector3(5, 2.5, -6)];
  for (let frame = 0; frame < 200; frame++) {
    director.orbit?.moveGoal("elevation", 0.02);
    director.orbit?.moveGoal("azimuth", 0.03);
    const shot = director.step({ position }, 1 / 60);
    assertNear(project(position, shot), { x: 0.5, y: 0.5 });
    assertNear(project(beside, shot), director.worldToScreen(beside));
  }
});

test("a raycaster keeps the camera in front of a wall", () => {
  const wall = new Mesh(new BoxGeometry(2, 50, 50).translate(4, 0, 0));
  const director = new Director(new Scene({ orbit: { azimuth: 0, elevation: 0, distance: 8 }, occlusion: { radius: 0.25 } }));
  const { pose } = director.step({ position: new Vector3() }, 1 / 60, {
    sphereCast(from, to, radius) {
      const path = new Vector3().copy(to).sub(from);
      const [hit] = new Raycaster(new Vector3().copy(from), path.clone().normalize(), 0, path.length() + radius).intersectObject(wall);
      return hit && hit.distance - radius;
    },
  });
  assert.ok(Math.abs(pose.position.x - 2.75) < 0.05, `the camera is at ${pose.position.x}`);
});

test("a rotation that has been copied can be blended and multiplied", () => {
  const { pose } = new Director(new Scene({ orbit: { azimuth: 0, elevation: 0 } })).step({ position: new Vector3() }, 0.1);
  const turn = new Quaternion().copy(pose.rotation);
  // The camera stands on +X, a quarter turn from where three.js starts it.
  assert.ok(Math.abs(new Quaternion().slerp(turn, 0.5).angleTo(new Quaternion()) - Math.PI / 4) < 1e-5);
  assert.ok(Math.abs(turn.clone().multiply(turn).y) > 1 - 1e-5);
});

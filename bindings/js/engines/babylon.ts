// Gives a shot to Babylon.js, which is left-handed: make the director with the convention "unity".
import { Camera, Quaternion, type TargetCamera } from "@babylonjs/core";
import type { Shot } from "gentlecam";

export function apply({ pose: { position, rotation }, fov, orthoHeight, aspect }: Shot, camera: TargetCamera): void {
  camera.position.set(position.x, position.y, position.z);
  camera.rotationQuaternion = new Quaternion(rotation.x, rotation.y, rotation.z, rotation.w);
  // Otherwise the roll is lost.
  camera.updateUpVectorFromRotation = true;
  camera.mode = fov ? Camera.PERSPECTIVE_CAMERA : Camera.ORTHOGRAPHIC_CAMERA;
  if (fov) {
    camera.fov = fov;
  } else {
    [camera.orthoBottom, camera.orthoTop] = [-orthoHeight / 2, orthoHeight / 2];
    [camera.orthoLeft, camera.orthoRight] = [(-aspect * orthoHeight) / 2, (aspect * orthoHeight) / 2];
  }
}

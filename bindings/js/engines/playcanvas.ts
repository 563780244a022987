// Gives a shot to PlayCanvas, whose axes are Gentlecam's own.
import type { Shot } from "gentlecam";
import { type CameraComponent, math, PROJECTION_ORTHOGRAPHIC, PROJECTION_PERSPECTIVE } from "playcanvas";

export function apply({ pose: { position, rotation }, fov, orthoHeight }: Shot, camera: CameraComponent): void {
  camera.entity.setPosition(position.x, position.y, position.z);
  camera.entity.setRotation(rotation.x, rotation.y, rotation.z, rotation.w);
  camera.projection = fov ? PROJECTION_PERSPECTIVE : PROJECTION_ORTHOGRAPHIC;
  if (fov) camera.fov = fov * math.RAD_TO_DEG;
  else camera.orthoHeight = orthoHeight / 2;
}

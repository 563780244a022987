// Gives a shot to Phaser. Make the director with the convention "y_down_2d".
import type { Shot } from "gentlecam";
import type Phaser from "phaser";

export function apply({ pose: { position, rotation }, orthoHeight }: Shot, camera: Phaser.Cameras.Scene2D.Camera): void {
  const { x, y, z, w } = rotation;
  const roll = Math.atan2(2 * (x * y + z * w), 1 - 2 * (y * y + z * z));
  // Phaser's rotation is that of the picture, not of the camera.
  camera.setZoom(camera.height / orthoHeight).setRotation(-roll).centerOn(position.x, position.y);
}

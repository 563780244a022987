// Gives a shot to Phaser. Make the director with the convention "y_down_2d".
import type { Shot } from "gentlecam";
import type Phaser from "phaser";

export function apply({ pose: { position, rotation }, orthoHeight }: Shot, camera: Phaser.Cameras.Scene2D.Camera): void {
  const { x, y, z, w } = rotation;
  const roll = Math.atan2(2 * (x * y + z * w), 1 - 2 * (y * y + z * z));
  // A rotating shake also tilts the camera, which moves the point that it looks at.
  const reach = (2 * position.z) / (1 - 2 * (x * x + y * y));
  const centre = [position.x - reach * (x * z + w * y), position.y - reach * (y * z - w * x)] as const;
  // Phaser's rotation is that of the picture, not of the camera.
  camera.setZoom(camera.height / orthoHeight).setRotation(-roll).centerOn(...centre);
}

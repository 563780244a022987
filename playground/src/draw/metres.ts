// The games are drawn in metres, whatever the scene's unit.

import type { Camera, Frame } from "../engine/types";
import { scaled, type Vec3 } from "../math";

export function cameraInMetres(camera: Camera, unitsPerMetre: number): Camera {
  const height = camera.orthographic ? camera.height / unitsPerMetre : camera.height;
  return { ...camera, position: scaled(camera.position, 1 / unitsPerMetre), height };
}

/** As much of a frame as a game draws. */
export function inMetres(frame: Frame, unitsPerMetre: number): Frame {
  const point = (at: Vec3): Vec3 => scaled(at, 1 / unitsPerMetre);
  return {
    ...frame,
    subject: point(frame.subject),
    focus: point(frame.focus),
    steady: cameraInMetres(frame.steady, unitsPerMetre),
    targets: frame.targets.map((target) => target && point(target)),
    casts: frame.casts.map(({ from, to, radius, hit }) => {
      return {
        from: point(from),
        to: point(to),
        radius: radius / unitsPerMetre,
        hit: hit && hit / unitsPerMetre,
      };
    }),
  };
}

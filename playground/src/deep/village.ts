// The 3D level, in metres. The hero starts at the origin, and faces −Z.

import type { Box } from "../engine/types";
import { between, clamp, type Vec2, type Vec3 } from "../math";

function box([left, right]: Vec2, [bottom, top]: Vec2, [far, near]: Vec2): Box {
  return { min: [left, bottom, far], max: [right, top, near] };
}

const GROUND = [box([-22, 8], [-4, 0], [-34, 10]), box([18, 28], [-4, 2], [-26, -14])];

/** It has a door to the east, and one to the north that opens on a lane. */
const HOUSE = [
  box([-14, -4], [0, 3.4], [-4.4, -4]),
  box([-14, -13.6], [0, 3.4], [-14, -4]),
  box([-4.4, -4], [0, 3.4], [-8, -4]),
  box([-4.4, -4], [0, 3.4], [-14, -10]),
  box([-4.4, -4], [2.5, 3.4], [-10, -8]),
  box([-14, -10], [0, 3.4], [-14, -13.6]),
  box([-8, -4], [0, 3.4], [-14, -13.6]),
  box([-10, -8], [2.5, 3.4], [-14, -13.6]),
  box([-14.4, -3.6], [3.4, 3.7], [-14.4, -3.6]),
  box([-11, -10.6], [0, 3], [-22, -14]),
  box([-7.4, -7], [0, 3], [-22, -14]),
];

const POSTS = [-3, -6, -9, -12, -15].map((z) => box([2.4, 2.7], [0, 3.2], [z - 0.15, z + 0.15]));
const STAIRS = [1, 2, 3, 4, 5, 6].map((step) => box([-22, -12 - 0.6 * step], [0, 0.3 * step], [-34, -28]));
const CRATES = [
  box([4, 5.2], [0, 1.2], [1, 2.2]),
  box([-3, -2], [0, 1], [-31, -30]),
  box([24, 26], [2, 7], [-25, -23]),
];

export const SOLIDS = [...GROUND, ...HOUSE, ...POSTS, ...STAIRS, ...CRATES];
export const DUMMY: Vec3 = [-1, 0, -22];

export const FERRY = {
  halfWidth: 1.5,
  thickness: 0.3,
  near: [9.6, 0, -20] as Vec3,
  far: [16.4, 2, -20] as Vec3,
  period: 10,
};

/** The middle of its deck. It waits at each end. */
export function ferryAt(t: number): Vec3 {
  const share = clamp(0.5 - 0.6 * Math.cos((2 * Math.PI * t) / FERRY.period), 0, 1);
  return between(FERRY.near, FERRY.far, share * share * (3 - 2 * share));
}

export interface Stop {
  at: Vec2;
  locksOn?: boolean;
  /** Where the ferry has to be before the hero goes on. */
  waitsFor?: Vec3;
}

/** Autoplay's way. */
export const TOUR: Stop[] = [
  { at: [0, -9] },
  { at: [-9, -9] },
  { at: [-9, -24] },
  { at: [-5, -27], locksOn: true },
  { at: [3, -26], locksOn: true },
  { at: [4, -20], locksOn: true },
  { at: [7, -20], waitsFor: FERRY.near },
  { at: [9.6, -20], waitsFor: FERRY.far },
  { at: [26, -18] },
];

/** Each of a box's six faces, by the numbers of its corners. */
const FACES = [
  [0, 2, 3, 1],
  [4, 5, 7, 6],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 4, 6, 2],
  [1, 3, 7, 5],
];

/** As a Wavefront OBJ file. */
export function villageFile(write: (point: Vec3) => Vec3): string {
  const lines = SOLIDS.flatMap(({ min, max }) => {
    const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) =>
      write(min.map((low, axis) => ((corner >> axis) & 1 ? max[axis] : low)) as Vec3),
    );
    return [
      ...corners.map((corner) => `v ${corner.join(" ")}`),
      ...FACES.map((face) => `f ${face.map((corner) => corner - 8).join(" ")}`),
    ];
  });
  return `${lines.join("\n")}\n`;
}

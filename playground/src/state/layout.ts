// The scene's items as shapes, in the library's axes.

import { call } from "../engine/engine";
import { type Box, type Description, type Table, UNBOUNDED, type Value } from "../engine/types";
import type { Vec2, Vec3 } from "../math";
import { isTable, tablesIn } from "./values";

export interface Zone extends Box {
  name: string;
  until: Box | null;
}

export interface Block extends Box {
  name: string;
  stops: string;
}

export interface Rail {
  name: string;
  points: Vec3[];
  path: Vec3[];
  markers: Vec3[];
}

export interface Room {
  name: string;
  /** The keys that lead to it, since a camera may have rooms of its own. */
  steps: (string | number)[];
  /** The axis that, with X, makes its plane. */
  upright: 1 | 2;
  corners: Vec3[];
  /** Unless it is a polygon. */
  box: Box | null;
}

export interface Layout {
  unitsPerMetre: number;
  zones: Zone[];
  blocks: Block[];
  rails: Rail[];
  rooms: Room[];
  /** For each named camera, where it stands if it does. */
  stands: { name: string; position: Vec3 | null }[];
}

type Axes = Description["axes"];
const AXES = [0, 1, 2] as const;

/** A point, in the axes that the file is written in. */
export function inFile(axes: Axes, point: number[]): Vec3 {
  const written: Vec3 = [0, 0, 0];
  for (const axis of AXES) written[axes[axis][0]] = axes[axis][1] * (point[axis] ?? 0) + 0;
  return written;
}

function pointOf(axes: Axes, written: Value): Vec3 {
  return AXES.map((axis) => axes[axis][1] * ((written as number[])[axes[axis][0]] ?? 0) + 0) as Vec3;
}

/** Those of the file's axes that a polygon's two coordinates are along. */
export function cornerAxes(axes: Axes, upright: 1 | 2): number[] {
  return [axes[0][0], axes[upright][0]].sort();
}

function boxOf(axes: Axes, table: Table): Box {
  const box: Box = { min: [0, 0, 0], max: [0, 0, 0] };
  for (const axis of AXES) {
    const [index, sign] = axes[axis];
    const [from, to] = (table["xyz".charAt(index)] ?? [-UNBOUNDED, UNBOUNDED]) as Vec2;
    [box.min[axis], box.max[axis]] = sign < 0 ? [-to, -from] : [from, to];
  }
  return box;
}

function nameOf(table: Table): string {
  return typeof table.name === "string" ? table.name : "";
}

function roomOf(axes: Axes, table: Table, plane: 1 | 2): Omit<Room, "steps"> {
  if (Array.isArray(table.polygon)) {
    const along = cornerAxes(axes, plane);
    const lifted = (corner: Value): Value => AXES.map((axis) => (corner as Vec2)[along.indexOf(axis)] ?? 0);
    const corners = table.polygon.map((corner) => pointOf(axes, lifted(corner)));
    return { name: nameOf(table), upright: plane, corners, box: null };
  }
  const [box, upright] = [boxOf(axes, table), table["xyz".charAt(axes[1][0])] ? 1 : 2] as const;
  const corner = (across: Vec3, along: Vec3): Vec3 => [across[0], 0, 0].with(upright, along[upright]) as Vec3;
  const { min, max } = box;
  const corners = [corner(min, min), corner(max, min), corner(max, max), corner(min, max)];
  return { name: nameOf(table), upright, corners, box };
}

/** A drag changes one table and shares the rest, whose shapes are then not made again. */
const made = new WeakMap<Table, unknown>();

function shapes<Shape>(list: Value | undefined, make: (table: Table) => Shape): Shape[] {
  return tablesIn(list).map((table) => {
    if (!made.has(table)) made.set(table, make(table));
    return made.get(table) as Shape;
  });
}

export function layoutOf({ keys, axes, planes }: Description): Layout {
  const cameras = tablesIn(keys.camera);
  const roomsOf = (list: Value | undefined, steps: Room["steps"], plane: 1 | 2 = 1): Room[] =>
    shapes(list, (table) => roomOf(axes, table, plane)).map((room, index) => ({
      ...room,
      steps: [...steps, index],
    }));
  const ownRooms = [...cameras, keys].flatMap(({ bounds }, index) => {
    const steps = [...(index < cameras.length ? ["camera", index] : []), "bounds", "room"];
    return isTable(bounds) ? roomsOf(bounds.room, steps, planes[index + 1]) : [];
  });
  return {
    unitsPerMetre: Number(keys.units_per_metre ?? 1),
    zones: shapes(keys.zone, (zone) => {
      return {
        name: nameOf(zone),
        ...boxOf(axes, zone),
        until: isTable(zone.until) ? boxOf(axes, zone.until) : null,
      };
    }),
    blocks: shapes(keys.block, (block) => ({
      name: nameOf(block),
      ...boxOf(axes, block),
      stops: block.stops as string,
    })),
    rails: shapes(keys.rail, (rail) => {
      const points = (rail.points as Value[]).map((point) => pointOf(axes, point));
      const [path, markers] = call("followRail", {
        points,
        markers: tablesIn(rail.marker).map(({ at }) => Number(at)),
      });
      return { name: nameOf(rail), points, path, markers };
    }),
    rooms: [...roomsOf(keys.room, ["room"], planes[0]), ...ownRooms],
    stands: cameras.map((camera) => {
      const position = isTable(camera.aim) && camera.aim.position;
      return { name: nameOf(camera), position: position ? pointOf(axes, position) : null };
    }),
  };
}

// The live camera's dead and soft zones, drawn on the picture and dragged there.

import type { Eye } from "../../draw/eye";
import { COLOUR, grip, label, type Pen, type Rect, stroke } from "../../draw/paint";
import type { Frame } from "../../engine/types";
import { clamp, gap, snap, type Vec2 } from "../../math";
import { Place } from "../../state/place";
import { type Drag, REACH } from "../../ui/canvas";

/** Left, right, down and up of the subject's place, in screens. */
type Sides = [number, number, number, number];

const ZONES = [
  { key: "dead_zone", colour: COLOUR.zone },
  { key: "soft_zone", colour: COLOUR.camera },
] as const;
/** For each side: its axis on the canvas, and its direction there. */
const WAYS = [
  [0, -1],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;
/** In pixels. The grips of a zone of no size are this far from its middle, so that each can be told apart. */
const LEAST_ARM = 9;

interface Handle {
  at: Vec2;
  zone: 0 | 1;
  side: number;
}

/** As they were last drawn. */
let drawn: { camera: number; size: Vec2; handles: Handle[] } | undefined;

function zonesOf(camera: number): [Place, Place] | undefined {
  const framing = Place.camera(camera).key("framing");
  return framing.isPresent ? [framing.key(ZONES[0].key), framing.key(ZONES[1].key)] : undefined;
}

export function hideFraming(): void {
  drawn = undefined;
}

/** `eye` is the steady one, in which the focus shows at the subject's place. */
export function drawFraming(pen: Pen, eye: Eye, frame: Frame): void {
  const [zones, middle] = [zonesOf(frame.liveCamera), eye.project(frame.focus)];
  if (!zones || !middle) return;
  const size: Vec2 = [eye.rect.width, eye.rect.height];
  drawn = { camera: frame.liveCamera, size, handles: [] };
  for (const zone of [0, 1] as const) {
    if (zone === 1 && !zones[zone].isPresent) continue;
    const [{ key, colour }, sides] = [ZONES[zone], zones[zone].current as Sides];
    const [left, right, down, up] = WAYS.map(([axis], side) => (sides[side] ?? 0) * size[axis]) as Sides;
    pen.beginPath();
    pen.rect(middle[0] - left, middle[1] - up, left + right, up + down);
    stroke(pen, `${colour}c0`, 1.25);
    if (left + right > 60)
      label(pen, key.replace("_", " "), [middle[0] - left + 5, middle[1] - up + 9], colour);
    WAYS.forEach(([axis, way], side) => {
      const arm = Math.max((sides[side] ?? 0) * size[axis], LEAST_ARM * (1 + zone));
      const at = within(middle.with(axis, middle[axis] + way * arm) as Vec2, eye.rect);
      drawn?.handles.push({ at, zone, side });
      grip(pen, at, colour);
    });
  }
}

function within([x, y]: Vec2, rect: Rect): Vec2 {
  return [clamp(x, rect.x + 6, rect.x + rect.width - 6), clamp(y, rect.y + 6, rect.y + rect.height - 6)];
}

function handleAt(at: Vec2): Handle | undefined {
  return drawn?.handles.find((handle) => gap(handle.at, at) < REACH);
}

export function framingCursor(at: Vec2): string | undefined {
  const handle = handleAt(at);
  return handle && (handle.side < 2 ? "ew-resize" : "ns-resize");
}

/** The soft zone always holds the dead one. */
export function pressFraming(start: Vec2): Drag | undefined {
  const [handle, zones] = [handleAt(start), drawn && zonesOf(drawn.camera)];
  if (!handle || !zones || !drawn) return;
  const [{ zone, side }, { camera, size }] = [handle, drawn];
  const [axis, way] = WAYS[side] ?? WAYS[0];
  const [dead, soft] = zones.map((place) => Number(place.item(side).current)) as Vec2;
  const [from, low, high] = zone === 0 ? [dead, 0, soft] : [soft, dead, 1];
  const drag: Drag = {
    move: (at) => {
      const share = clamp(snap(from + (way * (at[axis] - start[axis])) / size[axis], 0.005), low, high);
      zonesOf(camera)?.[zone].item(side).set(share, drag);
    },
  };
  return drag;
}

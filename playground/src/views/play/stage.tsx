// The game as seen through the camera, shared by the Play and Edit views.

import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { drawCastsFromAbove } from "../../draw/casts";
import { Eye } from "../../draw/eye";
import * as guides from "../../draw/guides";
import { cameraInMetres, inMetres } from "../../draw/metres";
import { clipped, COLOUR, fitted, label, type Pen, type Rect } from "../../draw/paint";
import { drawPatch } from "../../draw/patch";
import { drawBareStage } from "../../draw/world";
import type { Camera, Frame } from "../../engine/types";
import { clamp, type Vec2 } from "../../math";
import { isLoading, level, loadLevel, world } from "../../state/level";
import { isRunning, overlays, showsEffects } from "../../state/options";
import { beside, rivals } from "../../state/rival";
import { scene, unitsPerMetre } from "../../state/scene";
import { advance, currentFrame, rivalFrame } from "../../state/session";
import { isOnCourse, isReplaying, traceInMetres } from "../../state/trace";
import { Canvas, type Drag } from "../../ui/canvas";
import { useFrames } from "../../ui/frames";
import { drawFraming, framingCursor, hideFraming, pressFraming } from "./framing";
import { listenToKeys } from "./keys";

const GAP = 8;
const TITLE = 20;
/** The camera's own `drag_speed` is made for a captured mouse, which goes farther than one on a page. */
const DRAG_GAIN = 2.5;

function drawWorld(pen: Pen, camera: Camera, view: Rect, frame: Frame): void {
  const eye = new Eye(cameraInMetres(camera, unitsPerMetre.value), view);
  const moment = inMetres(frame, unitsPerMetre.value);
  if (isReplaying.value && !isOnCourse.value && !world.value)
    drawBareStage(pen, eye, moment, traceInMetres.value);
  else level.value.draw(pen, eye, moment);
}

function shownCamera(frame: Frame): Camera {
  return showsEffects.value ? frame.camera : frame.steady;
}

function drawBulletTime(pen: Pen, { x, y, width, height }: Rect, timeScale: number): void {
  const [cx, cy] = [x + width / 2, y + height / 2];
  const vignette = pen.createRadialGradient(cx, cy, 0.3 * height, cx, cy, 0.6 * width);
  vignette.addColorStop(0, "#0a143200");
  vignette.addColorStop(1, `rgb(10 20 50 / ${0.8 * Math.max(1 - timeScale, 0)})`);
  pen.fillStyle = vignette;
  pen.fillRect(x, y, width, height);
  label(pen, `time × ${timeScale.toFixed(2)}`, [x + width - 8, y + 18], COLOUR.text, "right");
}

function drawShot(pen: Pen, view: Rect, frame: Frame): void {
  const [steady, eye] = [new Eye(frame.steady, view), new Eye(shownCamera(frame), view)];
  drawWorld(pen, eye.camera, view, frame);
  if (frame.overlay && showsEffects.value) drawPatch(pen, view, frame.overlay);
  if (frame.timeScale !== 1) drawBulletTime(pen, view, frame.timeScale);
  if (overlays.level.value) guides.drawLevel(pen, eye, frame, scene.value);
  // A rail frames the shot in its own way.
  const isTracking = !frame.actions.some(({ kind }) => kind === "rail");
  if (overlays.guards.value && isTracking) guides.drawGuards(pen, steady, frame);
  if (overlays.base.value && isTracking && frame.states) guides.drawBasePosition(pen, steady, frame);
  if (overlays.framing.value && isTracking) drawFraming(pen, steady, frame);
  if (overlays.focus.value) guides.drawFocus(pen, eye, frame);
  if (overlays.states.value) guides.drawStates(pen, view, frame);
  if (overlays.reasons.value) guides.drawReasons(pen, view, frame);
  if (overlays.actions.value) guides.drawActions(pen, view, frame);
  if (overlays.casts.value && world.value) {
    const moment = inMetres(frame, unitsPerMetre.value);
    drawCastsFromAbove(pen, view, moment, level.value);
  }
}

/** Side by side, or one above the other where that leaves them larger. */
function halves(room: Rect, aspect: number): [Rect, Rect] {
  const isWide = room.width > aspect * room.height;
  const [width, height] = isWide ? [(room.width - GAP) / 2, room.height] : [room.width, room.height / 2];
  const half = (second: number): Rect => {
    const [x, y] = isWide ? [second * (width + GAP), 0] : [0, second * height];
    return fitted({ x, y: y + TITLE, width, height: height - TITLE }, aspect);
  };
  return [half(0), half(1)];
}

function draw(pen: Pen, room: Rect): void {
  hideFraming();
  if (isLoading.value)
    return label(pen, "Loading the 3D level…", [room.width / 2, room.height / 2], COLOUR.muted, "center");
  const [frame, rival, title] = [currentFrame(), rivalFrame(), rivals.value.get(beside.value)];
  const [own, other] = title ? halves(room, frame.camera.aspect) : [fitted(room, frame.camera.aspect)];
  clipped(pen, own, () => drawShot(pen, own, frame));
  const second = beside.value === "rigid" ? frame.rigid : rival && shownCamera(rival);
  if (other && title) {
    const view = fitted(other, second?.aspect ?? 1);
    if (second) clipped(pen, view, () => drawWorld(pen, second, view, rival ?? frame));
    label(pen, scene.value.name, [own.x + 8, own.y - 10], COLOUR.text);
    label(pen, title, [other.x + 8, other.y - 10], COLOUR.text);
  }
  // The browser tests compare what was drawn with what the command gives.
  const detail = { ...frame, camera: shownCamera(frame), rival };
  pen.canvas.dispatchEvent(new CustomEvent("shot", { bubbles: true, detail }));
}

function point(drag: Vec2, zoom: number): void {
  if (isRunning.value && !isReplaying.value) level.value.controls.point?.(drag, zoom);
}

function onPress(start: Vec2): Drag | undefined {
  let last = start;
  const look = (at: Vec2): void => {
    point([DRAG_GAIN * (at[0] - last[0]), DRAG_GAIN * (last[1] - at[1])], 0);
    last = at;
  };
  return pressFraming(start) ?? { move: look };
}

export function Stage(): JSX.Element {
  useFrames("move", advance);
  useSignalEffect(loadLevel);
  useLayoutEffect(listenToKeys, []);
  return (
    <Canvas
      class="stage"
      label={`The game. ${level.value.instructions}`}
      draw={draw}
      onPress={onPress}
      onHover={(at) => framingCursor(at) ?? (world.value ? "grab" : "default")}
      onWheel={world.value ? (_, { deltaY }) => point([0, 0], -clamp(deltaY, -200, 200) / 100) : undefined}
      onKey={() => false}
    />
  );
}

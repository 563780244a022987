// What happens in each frame: the game moves or the trace plays, and the camera follows.

import { effect, signal, untracked } from "@preact/signals";
import { call } from "../engine/engine";
import type { Frame, Frames, Moment, Report } from "../engine/types";
import { scaled } from "../math";
import { isLoading, level, world } from "./level";
import { attempt, notice } from "./notice";
import { faults, isAutoplaying, isRunning } from "./options";
import { settled, unitsPerMetre } from "./scene";
import { isRecording, isReplaying, playhead, seekRow, seekTime, stopRecording, trace } from "./trace";

export const HISTORY_SECONDS = 10;
const LOW_FRAME_SECONDS = 1 / 12;
const PREVIEW_SECONDS = 1.2;
const HITCH = { every: 2, seconds: 0.25 };

/** The last seconds of live play. */
export const history: Moment[] = [];
/** The place of the live camera in the scene's list. */
export const liveCamera = signal(0);
/** The last one that was started from the page, and when. */
export let playedCue: { name: string; t: number } | undefined;

let clock = 0;
let unplayed = 0;
let previewLeft = 0;
let live: Frames;
let shown: Frames;
let steppedScene = settled.peek();

// Another level, other walls or another unit take a new camera.
effect(() => {
  void [level.value, world.value, unitsPerMetre.value];
  untracked(() => {
    if (isRecording.value) stopRecording();
    call("restart", {});
    history.length = 0;
    shown = live = step(0);
    if (trace.value) trace.value = call("trace", {});
  });
});

export function currentFrame(): Frame {
  return shown[0];
}

/** That of the scene that is shown beside it, if there is one. */
export function rivalFrame(): Frame | null {
  return shown[1];
}

/** The player has touched the controls. */
export function takeOver(): void {
  isAutoplaying.value = isReplaying.value = false;
  isRunning.value = true;
}

export function togglePause(): void {
  if (isReplaying.value && playhead.value.row + 1 === trace.value?.rows) seekRow(0);
  isRunning.value = !isRunning.value;
}

export function stepRows(rows: number): void {
  isRunning.value = false;
  seekRow(playhead.value.row + rows);
}

/** Moves the hero by `place`, and shows the result even in a pause. */
export function relocate(place: () => void): void {
  place();
  isReplaying.value = false;
  live = step(0);
}

/** Starts it afresh. */
export function playCue(name: string): void {
  [isReplaying.value, isRunning.value] = [false, true];
  live = step(0, { stopCue: name, cue: name });
  playedCue = { name, t: live[0].t };
}

/** The games are in metres. */
function inUnits(report: Report): Report {
  const factor = unitsPerMetre.value;
  const { position, anchor, carrier, targets } = report;
  return {
    ...report,
    position: scaled(position, factor),
    anchor: anchor && scaled(anchor, factor),
    carrier: carrier && scaled(carrier, factor),
    targets: targets?.map((target) => target && scaled(target, factor)),
  };
}

function step(realDt: number, calls: Partial<Report> = {}): Frames {
  const last = realDt > 0 ? live[0] : undefined;
  const report = level.value.advance({
    realDt,
    timeScale: last?.timeScale ?? 1,
    isAutoplaying: isAutoplaying.value,
    faults: { jitter: faults.jitter.value, pops: faults.pops.value },
    frame: last,
  });
  const frames = call("step", { report: { ...inUnits(report), ...calls } });
  const [frame] = frames;
  // A lethal block around a checkpoint would otherwise hold the hero there for ever.
  if (!report.cut && frame.events.some((event) => event.startsWith("hit:"))) level.value.respawn();
  const { t, subject, focus, states, reasons } = frame;
  history.push({ t, subject, focus, states, reasons });
  history.splice(
    0,
    history.findIndex(({ t }) => t >= frame.t - HISTORY_SECONDS),
  );
  return frames;
}

function play(dt: number): void {
  clock += dt;
  unplayed += dt;
  const isHitching = faults.hitches.value && clock % HITCH.every < HITCH.seconds;
  if (isHitching || (faults.lowFrameRate.value && unplayed < LOW_FRAME_SECONDS)) return;
  live = step(unplayed);
  unplayed = 0;
  [steppedScene, previewLeft] = [settled.value, 0];
  if (isRecording.value && call("isRecordingFull", {})) {
    stopRecording();
    notice.value = {
      title: "The recording has stopped",
      detail: "It reached the most rows that the page holds.",
    };
  }
}

/** After an edit in a pause the hero stays put, and the camera alone moves on, to show the result. */
function preview(dt: number): void {
  if (steppedScene !== settled.value) [steppedScene, previewLeft] = [settled.value, PREVIEW_SECONDS];
  if (previewLeft <= 0 || isRecording.value) return;
  previewLeft -= dt;
  const turn = { realDt: dt, timeScale: 0, isAutoplaying: true, faults: { jitter: false, pops: false } };
  const report = inUnits(level.value.advance(turn));
  live = call("step", { report: { ...report, position: live[0].subject, carrier: undefined, gameDt: null } });
}

function replay(dt: number): void {
  const end = trace.value?.end ?? 0;
  if (isRunning.value) seekTime(Math.min(playhead.value.t + dt, end));
  const hasPlayed = attempt(
    "The trace stops here",
    () => (shown = call("seek", { row: playhead.value.row })),
  );
  if (!hasPlayed) isReplaying.value = false;
  if (playhead.value.t >= end) isRunning.value = false;
}

export function advance(dt: number): void {
  if (isLoading.value) return;
  if (level.value.controls.poll()) takeOver();
  if (isReplaying.value) replay(dt);
  else {
    (isRunning.value ? play : preview)(dt);
    shown = live;
  }
  liveCamera.value = shown[0].liveCamera;
}

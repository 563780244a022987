// Pausing, recording and scrubbing.

import { useComputed } from "@preact/signals";
import { Circle, Download, FolderOpen, Pause, Play, RotateCcw, Square, StepBack, StepForward } from "lucide";
import type { JSX } from "preact";
import { COLOUR, type Pen, polyline, type Rect, STATES } from "../../draw/paint";
import { drawTimeline, TIMELINE_MARGINS } from "../../draw/timeline";
import { clamp, mix, type Vec2 } from "../../math";
import { chooseFile, saveTrace, startRecording } from "../../state/files";
import { level, world } from "../../state/level";
import { isRunning } from "../../state/options";
import { audit } from "../../state/review";
import { currentFrame, history, HISTORY_SECONDS, relocate, stepRows, togglePause } from "../../state/session";
import { isRecording, isReplaying, playhead, seekTime, stopRecording, trace } from "../../state/trace";
import { Canvas } from "../../ui/canvas";
import { Button, Choice, Legend } from "../../ui/controls";

const LEGEND = [
  { label: "Subject height", colour: COLOUR.accent },
  { label: "Focus height", colour: COLOUR.camera },
  ...Object.values(STATES),
];

function draw(pen: Pen, room: Rect): void {
  if (!isReplaying.value || !trace.value) {
    const { t } = currentFrame();
    return drawTimeline(pen, room, history, [Math.max(t - HISTORY_SECONDS, 0), Math.max(t, HISTORY_SECONDS)]);
  }
  const { moments, start, end } = trace.value;
  const span: Vec2 = [start, Math.max(end, start + 1e-3)];
  drawTimeline(
    pen,
    room,
    moments,
    span,
    audit.value && "result" in audit.value ? audit.value.result.findings : [],
  );
  const x = mix(
    TIMELINE_MARGINS[0],
    room.width - TIMELINE_MARGINS[1],
    (playhead.value.t - start) / (span[1] - start),
  );
  polyline(
    pen,
    [
      [x, 0],
      [x, room.height],
    ],
    COLOUR.text,
    1.5,
  );
}

/** A native slider, so that it works by keyboard and is read out. */
function Scrubber(): JSX.Element {
  const { start = 0, end = 0 } = trace.value ?? {};
  const elapsed = useComputed(() => playhead.value.t - (trace.value?.start ?? 0));
  return (
    <input
      class="scrubber"
      type="range"
      aria-label="Time in the trace"
      min={0}
      max={end - start}
      step="any"
      value={elapsed}
      onInput={(event) => {
        isRunning.value = false;
        // The slider rounds its largest value, which must still reach the last row.
        const seconds = event.currentTarget.valueAsNumber * (1 + 1e-9);
        seekTime(clamp(start + seconds, start, end));
      }}
    />
  );
}

function ReplayButtons(): JSX.Element {
  const clock = useComputed(() => {
    const { start = 0, end = 0 } = trace.value ?? {};
    return `${(playhead.value.t - start).toFixed(2)} / ${(end - start).toFixed(2)} s`;
  });
  return (
    <>
      <Button compact label="Previous row" icon={StepBack} onClick={() => stepRows(-1)} />
      <Button compact label="Next row" icon={StepForward} onClick={() => stepRows(1)} />
      <span class="clock">{clock}</span>
    </>
  );
}

export function Transport({ withTimeline }: { withTimeline: boolean }): JSX.Element {
  const [running, recording, replaying] = [isRunning.value, isRecording.value, isReplaying.value];
  return (
    <section class="transport" aria-label="Playback">
      <div class="toolbar">
        <Button
          compact
          label={running ? "Pause" : "Resume"}
          hint="Pause or resume (P)"
          icon={running ? Pause : Play}
          onClick={togglePause}
        />
        {replaying ? (
          <ReplayButtons />
        ) : (
          <>
            <Button
              compact
              label="Restart"
              hint="Back to the start (R)"
              icon={RotateCcw}
              onClick={() => relocate(() => level.value.restart())}
            />
            <Button
              class={`record ${recording ? "live" : ""}`}
              label={recording ? "Stop" : "Record"}
              icon={recording ? Square : Circle}
              onClick={recording ? stopRecording : () => void startRecording()}
            />
          </>
        )}
        {trace.value && !recording && (
          <Choice
            label="What is shown"
            state={isReplaying}
            options={[
              [false, "Live"],
              [true, "Trace"],
            ]}
          />
        )}
        {!withTimeline && replaying ? <Scrubber /> : <span class="spacer" />}
        {withTimeline && <Legend entries={world.value ? LEGEND.slice(0, 2) : LEGEND} />}
        <Button compact label="Open trace" icon={FolderOpen} onClick={() => chooseFile("trace")} />
        <Button
          compact
          label="Save trace"
          icon={Download}
          disabled={!trace.value || recording}
          onClick={saveTrace}
        />
      </div>
      {withTimeline && (
        <div class="timeline">
          <Canvas
            label="The heights of the subject and the focus over time, each axis's state, and what held or moved the camera"
            draw={draw}
          />
          {replaying && <Scrubber />}
        </div>
      )}
    </section>
  );
}

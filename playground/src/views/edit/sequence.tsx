// A cue's actions along its time, each a bar to drag.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { COLOUR, fill, label, type Pen, polyline, type Rect, stroke } from "../../draw/paint";
import { Plot, ticks } from "../../draw/plot";
import { clamp, roundStep, snap, type Vec2 } from "../../math";
import { type Place, titleOf } from "../../state/place";
import { editScene } from "../../state/scene";
import { currentFrame, playedCue } from "../../state/session";
import { isReplaying } from "../../state/trace";
import type { Change } from "../../state/values";
import { arrowOf, Canvas, type Drag, REACH } from "../../ui/canvas";
import { chosenActionOf, effectsIn, groupsOf, timesOf } from "./actions";
import { chosenAction } from "./selection";

const TIME_STEP = 0.05;
/** In pixels. */
const [MARGIN, RULER, LANE] = [12, 20, 24];

function titleOfGroup(group: Place): string {
  const named = ({ field, value }: Place): string =>
    titleOf(field.name) + (typeof value === "string" ? ` ${value}` : "");
  return effectsIn(group).map(named).join(", ");
}

/** Moves a bar that was at `start` to `end`, or only one of those. One with no end lasts until it is stopped. */
function retimed(group: Place, [start, end]: Vec2, by: number, edge: "start" | "end" | null): Change[] {
  const latest = edge === "start" ? end - TIME_STEP : Infinity;
  const delay = edge === "end" ? start : snap(Math.min(Math.max(start + by, 0), latest), 1e-4);
  const duration = Math.max(edge === "end" ? end + by - start : end - delay, TIME_STEP);
  return [
    ...(edge === "end" ? [] : group.key("delay").edits(delay)),
    ...(edge && Number.isFinite(duration) ? group.key("duration").edits(snap(duration, 1e-4)) : []),
  ];
}

export function Sequence({ cue }: { cue: Place }): JSX.Element {
  const groups = groupsOf(cue);
  const latest = useRef(groups);
  latest.current = groups;
  // The time axis holds still under a drag.
  const [held, hold] = useState<number | null>(null);
  const seconds = held ?? 1.2 * Math.max(2, ...groups.flatMap(timesOf).filter(Number.isFinite));
  const chosen = groups.findIndex(({ path }) => path === chosenActionOf(cue)?.parent?.path);
  const plot = useRef(new Plot({ x: 0, y: 0, width: 1, height: 1 }, [0, 1], [0, 1]));
  const pixel = (t: number): number => plot.current.pixel([Math.min(t, seconds), 0])[0];
  const pitch = (): number => Math.min(LANE, plot.current.rect.height / groups.length);
  const choose = (group?: Place): void =>
    void (chosenAction.value = (group && effectsIn(group)[0]?.path) ?? "");

  const hitAt = ([x, y]: Vec2): { row: number; times: Vec2; edge: "start" | "end" | null } | undefined => {
    const row = Math.floor((y - RULER) / pitch());
    const [start, end] = groups[row] ? timesOf(groups[row]) : [NaN, NaN];
    if (!(x > pixel(start) - REACH && x < pixel(end) + REACH)) return;
    const edge = x > pixel(end) - REACH ? "end" : x < pixel(start) + REACH ? "start" : null;
    return { row, edge, times: [start, edge === "end" ? Math.min(end, snap(seconds, TIME_STEP)) : end] };
  };

  const onPress = (from: Vec2): Drag | undefined => {
    const hit = hitAt(from);
    if (!hit) return;
    choose(groups[hit.row]);
    hold(seconds);
    let hasMoved = false;
    const drag: Drag = {
      move: ([x]) => {
        const [group, by] = [
          latest.current[hit.row],
          snap(((x - from[0]) * seconds) / plot.current.rect.width, TIME_STEP),
        ];
        if (group && (hasMoved ||= by !== 0)) editScene(retimed(group, hit.times, by, hit.edge), drag);
      },
      end: () => hold(null),
    };
    return drag;
  };

  const onKey = (event: KeyboardEvent): boolean => {
    const [arrow, group] = [arrowOf(event), groups[chosen]];
    if (!arrow || !group) return false;
    if (arrow[1] !== 0) choose(groups.at((chosen - arrow[1]) % groups.length));
    else editScene(retimed(group, timesOf(group), arrow[0] * TIME_STEP, event.shiftKey ? "end" : null));
    return true;
  };

  const draw = (pen: Pen, { width, height }: Rect): void => {
    plot.current = new Plot(
      { x: MARGIN, y: RULER, width: width - 2 * MARGIN, height: height - RULER - 4 },
      [0, seconds],
      [0, 1],
    );
    for (const t of ticks([0, seconds], roundStep((seconds * 70) / width))) {
      polyline(
        pen,
        [
          [pixel(t), 0],
          [pixel(t), height],
        ],
        COLOUR.grid,
      );
      label(pen, `${t} s`, [pixel(t) + 4, 10], COLOUR.muted);
    }
    groups.forEach((group, row) => {
      const [left, right] = timesOf(group).map(pixel) as Vec2;
      const [top, isEndless] = [RULER + row * pitch(), timesOf(group)[1] === Infinity];
      pen.beginPath();
      pen.roundRect(left, top + 1, Math.max(right - left, 3), pitch() - 2, 4);
      fill(pen, `${COLOUR.zone}${row === chosen ? "60" : "28"}`);
      stroke(pen, row === chosen ? COLOUR.text : COLOUR.zone, 1, isEndless ? [4, 3] : []);
      if (pitch() > 10) label(pen, titleOfGroup(group), [left + 7, top + pitch() / 2], COLOUR.text);
    });
    const age =
      playedCue && playedCue.name === cue.key("name").value && !isReplaying.value
        ? currentFrame().t - playedCue.t
        : -1;
    if (age >= 0 && age < seconds)
      polyline(
        pen,
        [
          [pixel(age), 0],
          [pixel(age), height],
        ],
        COLOUR.accent,
        2,
      );
  };

  return (
    <div class="sequence" style={{ height: `${RULER + 8 + LANE * clamp(groups.length, 2, 7)}px` }}>
      <Canvas
        label="The cue's timeline. Up and down choose an action; left and right move it, or with Shift its end."
        draw={draw}
        onPress={onPress}
        onHover={(at) => (hitAt(at)?.edge ? "ew-resize" : hitAt(at) ? "move" : "default")}
        onKey={onKey}
      />
    </div>
  );
}

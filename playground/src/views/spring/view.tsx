import { computed } from "@preact/signals";
import { Eraser } from "lucide";
import type { JSX } from "preact";
import { clipped, COLOUR, dot, label, type Pen, polyline, type Rect, stroke } from "../../draw/paint";
import { Plot } from "../../draw/plot";
import { clamp, type Vec2 } from "../../math";
import { reducedMotion } from "../../state/options";
import { arrowOf, Canvas } from "../../ui/canvas";
import { Button } from "../../ui/controls";
import { useFrames } from "../../ui/frames";
import * as spring from "./model";
import { Tuning } from "./tuning";

const REACH = 1.6;
const SERIES = [COLOUR.accent, COLOUR.zone, COLOUR.pair, COLOUR.block, COLOUR.camera, COLOUR.rail];
const REST_SECONDS = 0.6;

let portrait: Plot | undefined;
/** Where the keyboard launches from. */
let cursor: Vec2 = [-0.8, 0.8];
let clock = 0;

/** A short stretch of path from each point of a grid. */
const field = computed(() => {
  const marks = Array.from({ length: 16 }, (_, index) => (index - 7.5) * 0.2);
  const starts = marks.flatMap((error) => marks.map((speed): Vec2 => [error, speed * spring.omega.value]));
  return spring.paths(starts, 0.02 / (spring.omega.value + spring.damping.value), 1);
});

function drawField(pen: Pen, plot: Plot): void {
  pen.beginPath();
  for (const [from, to] of field.value) {
    if (!from || !to) continue;
    const [[x, y], [nextX, nextY]] = [plot.pixel(from), plot.pixel(to)];
    const angle = Math.atan2(nextY - y, nextX - x);
    const [tipX, tipY] = [x + 7 * Math.cos(angle), y + 7 * Math.sin(angle)];
    for (const [length, turn] of [
      [14, 0],
      [4, 0.5],
      [4, -0.5],
    ] as const) {
      pen.moveTo(tipX, tipY);
      pen.lineTo(tipX - length * Math.cos(angle + turn), tipY - length * Math.sin(angle + turn));
    }
  }
  stroke(pen, "#7f8db055");
}

/** The place along a path that a point of this age has reached; each starts again after a rest. */
function reached(path: Vec2[], age: number): Vec2 | undefined {
  const share = (age % (spring.duration.value + REST_SECONDS)) / spring.duration.value;
  return reducedMotion.value ? undefined : path[Math.min(Math.floor(share * path.length), path.length - 1)];
}

function drawPortrait(pen: Pen, room: Rect): void {
  const speed = REACH * spring.omega.value;
  const plot = (portrait = Plot.within(room, [-REACH, REACH], [-speed, speed]));
  plot.axes(pen);
  plot.line(
    pen,
    [
      [-REACH, 0],
      [REACH, 0],
    ],
    COLOUR.rule,
  );
  plot.line(
    pen,
    [
      [0, -speed],
      [0, speed],
    ],
    COLOUR.rule,
  );
  clipped(pen, plot.rect, () => {
    drawField(pen, plot);
    spring.trajectories.value.forEach((path, index) => {
      const colour = SERIES[index % SERIES.length] ?? COLOUR.text;
      const now = reached(path, spring.launches.value[index]?.age ?? 0);
      plot.line(pen, path, colour, 1.75);
      dot(pen, plot.pixel(path[0] ?? [0, 0]), 3, COLOUR.well);
      stroke(pen, colour, 1.5);
      if (now) dot(pen, plot.pixel(now), 5, colour);
    });
    if (!pen.canvas.matches(":focus-visible")) return;
    const [x, y] = plot.pixel([cursor[0], cursor[1] * spring.omega.value]);
    polyline(
      pen,
      [
        [x - 9, y],
        [x + 9, y],
      ],
      COLOUR.text,
      1.5,
    );
    polyline(
      pen,
      [
        [x, y - 9],
        [x, y + 9],
      ],
      COLOUR.text,
      1.5,
    );
  });
}

function drawResponse(pen: Pen, room: Rect): void {
  const [deadline, tolerance] = [spring.deadline.value, spring.tolerance.value];
  const end = Math.max(spring.duration.value, 1.15 * deadline);
  const plot = Plot.within(room, [0, end], [0, Math.max(1.25, 1.1 + spring.overshoot.value)]);
  plot.axes(pen, [" s", ""]);
  const [[x, top], [right, bottom]] = [
    plot.pixel([deadline, 1 + tolerance]),
    plot.pixel([end, 1 - tolerance]),
  ];
  pen.fillStyle = `${COLOUR.zone}40`;
  pen.fillRect(x, top, right - x, Math.max(bottom - top, 1));
  plot.line(
    pen,
    [
      [0, 1],
      [end, 1],
    ],
    COLOUR.rule,
    1,
    [4, 4],
  );
  plot.line(
    pen,
    [
      [deadline, 0],
      [deadline, plot.ys[1]],
    ],
    COLOUR.zone,
    1,
    [4, 4],
  );
  const isLate = deadline > end / 2;
  label(pen, "deadline", [x + (isLate ? -6 : 6), plot.rect.y + 10], COLOUR.zone, isLate ? "right" : "left");
  plot.line(pen, spring.response.value, COLOUR.accent, 2);
  const now = reached(spring.response.value, clock);
  if (now) dot(pen, plot.pixel(now), 5, COLOUR.accent);
}

function onPress(at: Vec2): undefined {
  if (!portrait) return;
  const [error, velocity] = portrait.value(at);
  cursor = [clamp(error, -REACH, REACH), clamp(velocity / spring.omega.value, -REACH, REACH)];
  spring.launch(cursor);
}

function onKey(event: KeyboardEvent): boolean {
  const arrow = arrowOf(event);
  if (arrow)
    cursor = [
      clamp(cursor[0] + 0.1 * arrow[0], -REACH, REACH),
      clamp(cursor[1] + 0.1 * arrow[1], -REACH, REACH),
    ];
  else if (event.key === "Enter" || event.key === " ") spring.launch(cursor);
  else return false;
  return true;
}

export function SpringView(): JSX.Element {
  useFrames("move", (dt) => {
    clock += dt;
    for (const launch of spring.launches.value) launch.age += dt;
  });
  return (
    <main class="view">
      <div class="charts">
        <section class="workspace">
          <div class="toolbar">
            <h2>Phase portrait</h2>
            <p class="hint">Velocity against error. Click to launch.</p>
            <span class="spacer" />
            <Button
              compact
              label="Clear trajectories"
              icon={Eraser}
              disabled={spring.launches.value.length === 0}
              onClick={() => (spring.launches.value = [])}
            />
          </div>
          <Canvas
            class="aim"
            label="Phase portrait. The arrow keys aim, and Enter launches a trajectory."
            draw={drawPortrait}
            onPress={onPress}
            onKey={onKey}
          />
        </section>
        <section class="workspace">
          <div class="toolbar">
            <h2>Step response</h2>
            <p class="hint">The goal moves from 0 to 1.</p>
          </div>
          <Canvas label="Step response" draw={drawResponse} />
        </section>
      </div>
      <Tuning />
    </main>
  );
}

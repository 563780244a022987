// The heights of the subject and the focus over time, above a lane for each axis's states and one for each reason.

import type { Finding } from "../engine/tools";
import type { Moment } from "../engine/types";
import type { Vec2 } from "../math";
import { clipped, COLOUR, label, type Pen, reasonColour, type Rect, STATES } from "./paint";
import { Plot } from "./plot";

const LANE = 10;
const LEAST_CHART = 24;
/** On the left and on the right. */
export const TIMELINE_MARGINS: Vec2 = [52, 12];

interface Lane {
  name: string;
  colour: (moment: Moment) => string | undefined;
}

function lanesOf(moments: Moment[]): Lane[] {
  const axes = moments.some(({ states }) => states) ? ([0, 1, 2] as const) : [];
  const reasons = [...new Set(moments.flatMap((moment) => moment.reasons))].sort();
  return [
    ...axes.map((axis): Lane => ({
      name: "XYZ".charAt(axis),
      colour: ({ states }) => (states ? STATES[states[axis]].colour : undefined),
    })),
    ...reasons.map((name): Lane => ({
      name,
      colour: (moment) => (moment.reasons.includes(name) ? reasonColour(name) : undefined),
    })),
  ];
}

export function drawTimeline(
  pen: Pen,
  room: Rect,
  moments: Moment[],
  span: Vec2,
  findings: Finding[] = [],
): void {
  let [low, high] = [Infinity, -Infinity];
  for (const { subject, focus } of moments) {
    [low, high] = [Math.min(low, subject[1], focus[1]), Math.max(high, subject[1], focus[1])];
  }
  const [lanes, [left, right]] = [lanesOf(moments), TIMELINE_MARGINS];
  const pitch = Math.min(LANE, (room.height - 14 - LEAST_CHART) / lanes.length);
  const top = room.height - 4 - pitch * lanes.length;
  const rect = { x: left, y: 6, width: room.width - left - right, height: top - 10 };
  const plot = new Plot(rect, span, [low - 0.2, Math.max(high, low + 3) + 0.2]);
  const band = (from: number, to: number, y: number, height: number, colour: string): void => {
    const [[start], [end]] = [plot.pixel([from, 0]), plot.pixel([to, 0])];
    pen.fillStyle = colour;
    pen.fillRect(Math.min(start, left + rect.width - 2), y, Math.max(end - start, 2), height);
  };

  clipped(pen, { ...rect, y: 0, height: room.height }, () => {
    for (const { t, seconds } of findings) band(t, t + seconds, 0, top - 2, `${COLOUR.block}70`);
    plot.line(
      pen,
      moments.map(({ t, subject }) => [t, subject[1]]),
      COLOUR.accent,
      1.25,
    );
    plot.line(
      pen,
      moments.map(({ t, focus }) => [t, focus[1]]),
      COLOUR.camera,
      2,
    );
    lanes.forEach((lane, row) => {
      let from = 0;
      const colours = moments.map(lane.colour);
      moments.forEach(({ t }, index) => {
        const colour = colours[index];
        if (index + 1 < moments.length && colours[index + 1] === colour) return;
        if (colour)
          band(
            moments[from]?.t ?? t,
            moments[index + 1]?.t ?? t,
            top + row * pitch,
            0.7 * pitch,
            `${colour}c0`,
          );
        from = index + 1;
      });
    });
  });
  pen.font = pen.font.replace("11px", "9px");
  lanes.forEach(({ name }, row) =>
    label(pen, name, [left - 6, top + (row + 0.4) * pitch], COLOUR.muted, "right"),
  );
}

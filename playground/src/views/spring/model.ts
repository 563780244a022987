// The spring being tuned, and the paths that the library gives for it.

import { batch, computed, signal } from "@preact/signals";
import { call } from "../../engine/engine";
import type { Weights } from "../../engine/types";
import type { Vec2 } from "../../math";
import { attempt } from "../../state/notice";
import type { Place } from "../../state/place";
import { remembered } from "../../state/storage";
import type { Change } from "../../state/values";

const MOST_LAUNCHES = 8;
const POINTS = 600;

export const INITIAL = { stiffness: 32, damping: 16, deadline: 1, tolerance: 0.02 };

export const stiffness = remembered<number>("spring.stiffness", INITIAL.stiffness);
export const damping = remembered<number>("spring.damping", INITIAL.damping);
export const deadline = remembered<number>("spring.deadline", INITIAL.deadline);
export const tolerance = remembered<number>("spring.tolerance", INITIAL.tolerance);

export const weights = computed((): Weights => ({ stiffness: stiffness.value, damping: damping.value }));
export const omega = computed(() => Math.sqrt(stiffness.value));
export const dampingRatio = computed(() => damping.value / (2 * omega.value));

/** Long enough to see it settle, but not so long that its swings blur. */
export const duration = computed(() => {
  const ratio = dampingRatio.value;
  const decay = ratio < 1 ? ratio : ratio - Math.sqrt(ratio * ratio - 1);
  return Math.min(Math.max(9, (4 - Math.log(tolerance.value)) / decay), ratio < 1 ? 90 : 1e4) / omega.value;
});

/** The error and the velocity along each path, at even steps over `seconds`. */
export function paths(starts: Vec2[], seconds: number, count = POINTS): Vec2[][] {
  return call("springPaths", { weights: weights.value, starts, dt: seconds / count, count });
}

/** The value over time, after its goal steps from 0 to 1. */
export const response = computed((): Vec2[] => {
  const [path = []] = paths([[-1, 0]], duration.value, 2 * POINTS);
  return path.map(([error], index) => [(index * duration.value) / (2 * POINTS), 1 + error]);
});

/** When it is within the tolerance for good. */
export const settlingTime = computed(() => {
  const [ratio, limit] = [dampingRatio.value, tolerance.value];
  const error = (t: number): number => paths([[1, 0]], t, 1)[0]?.[1]?.[0] ?? 0;
  // A spring that swings is farthest out after each half period, and moves one way between.
  const half = Math.PI / (omega.value * Math.sqrt(1 - ratio * ratio));
  const swings = ratio < 1 ? Math.floor(Math.log(1 / limit) / (ratio * omega.value * half)) : 0;
  const isOutside = (t: number): boolean => (-1) ** swings * error(t) > limit;
  let [early, late] = swings > 0 ? [swings * half, (swings + 1) * half] : [0, 1 / omega.value];
  while (swings === 0 && isOutside(late)) late *= 2;
  while (late - early > 1e-5 * late) {
    const middle = (early + late) / 2;
    [early, late] = isOutside(middle) ? [middle, late] : [early, middle];
  }
  return late;
});

export const overshoot = computed(() => Math.max(...response.value.map(([, value]) => value - 1), 0));

export interface Launch {
  /** The error, and the velocity over the natural frequency, so that it stays in the portrait. */
  start: Vec2;
  age: number;
}

export const launches = signal<Launch[]>([
  { start: [-1, 0], age: 0 },
  { start: [0.7, 1.1], age: 0 },
  { start: [0.9, -1.3], age: 0 },
]);

export const trajectories = computed(() => {
  return paths(
    launches.value.map(({ start }) => [start[0], start[1] * omega.value]),
    duration.value,
  );
});

export function launch(start: Vec2): void {
  launches.value = [...launches.value, { start, age: 0 }].slice(-MOST_LAUNCHES);
}

export function setWeights(next: Weights): void {
  batch(() => {
    stiffness.value = next.stiffness;
    damping.value = next.damping;
  });
}

export function meetDeadline(): void {
  attempt("No spring meets that deadline", () => {
    setWeights(call("meetDeadline", { seconds: deadline.value, tolerance: tolerance.value }));
  });
}

export function reset(): void {
  setWeights(INITIAL);
  [deadline.value, tolerance.value] = [INITIAL.deadline, INITIAL.tolerance];
}

/** Gives an orbit or an aim these weights. */
export function springChanges(rig: Place, { stiffness, damping }: Weights): Change[] {
  return [
    ...rig.key("spring").key("stiffness").edits(stiffness),
    ...rig.key("spring").key("damping").edits(damping),
  ];
}

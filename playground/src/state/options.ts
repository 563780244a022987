// The switches of the Play view.

import { signal } from "@preact/signals";
import { remembered } from "./storage";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Nothing then moves until it is asked to. */
export const reducedMotion = signal(calm.matches);
calm.addEventListener("change", () => (reducedMotion.value = calm.matches));

export const overlays = {
  base: remembered<boolean>("base", true),
  guards: remembered<boolean>("guards", true),
  focus: remembered<boolean>("focus", true),
  states: remembered<boolean>("states", true),
  actions: remembered<boolean>("actions", true),
  framing: remembered<boolean>("framing", true),
  reasons: remembered<boolean>("reasons", true),
  casts: remembered<boolean>("casts", false),
  level: remembered<boolean>("level", false),
};

export const faults = {
  jitter: signal(false),
  pops: signal(false),
  hitches: signal(false),
  lowFrameRate: signal(false),
};

export const showsEffects = signal(!calm.matches);
export const isAutoplaying = signal(true);
export const isRunning = signal(!calm.matches);

calm.addEventListener("change", () => {
  if (calm.matches) showsEffects.value = isRunning.value = false;
});

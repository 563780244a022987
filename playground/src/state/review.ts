// The audit and the fit of the trace, as the command makes them.

import { computed, signal } from "@preact/signals";
import { call } from "../engine/engine";
import { type News, start } from "../engine/jobs";
import type { Audited, Fitted } from "../engine/tools";
import { world } from "./level";
import { rivalText } from "./rival";
import { settled } from "./scene";
import { heldFile, isReplaying, trace } from "./trace";

/** In milliseconds. It lets a drag come to rest. */
const AUDIT_DELAY = 300;

/** Nothing while it is not yet known. */
export const audit = signal<News<Audited> | null>(null);
export const rivalAudit = signal<News<Audited> | null>(null);
export const fit = signal<News<Fitted> | null>(null);
/** The text that the fit is of. Its edits name a camera by its place there. */
export const fittedText = signal("");
let stopJob: (() => void) | undefined;

function keepAudited(into: typeof audit, scene: string | null, mayBeExact: boolean): () => void {
  const [held, shown, walls] = [heldFile.value, isReplaying.value && trace.value, world.value];
  into.value = null;
  if (!held || !shown || scene === null) return () => undefined;
  let stop: (() => void) | undefined;
  const timer = setTimeout(() => {
    const file = shown.isRecording && !(mayBeExact && shown.isExact) ? call("traceText", {}) : held.file;
    const request = { name: held.name, scene };
    stop = start({ kind: "audit", request, trace: file, world: walls }, (news) => (into.value = news));
  }, AUDIT_DELAY);
  return () => {
    clearTimeout(timer);
    stop?.();
  };
}

/** For an effect. */
export function auditBoth(): () => void {
  const stops = [
    keepAudited(audit, settled.value.text, true),
    keepAudited(rivalAudit, rivalText.value, false),
  ];
  return () => stops.forEach((stop) => stop());
}

export function stopFit(): void {
  stopJob?.();
  fit.value = null;
}

export function startFit(offBase: number): void {
  stopFit();
  const { text, name: sceneName } = settled.value;
  const request = { name: trace.value?.name ?? "", scene: text, sceneName, offBase };
  [fit.value, fittedText.value] = [{ share: 0 }, text];
  stopJob = start(
    { kind: "fit", request, trace: call("traceText", {}), world: world.value },
    (news) => (fit.value = news),
  );
}

// It was of another trace.
computed(() => heldFile.value?.file).subscribe(stopFit);

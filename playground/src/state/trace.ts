// The trace being recorded or replayed.

import { computed, effect, signal } from "@preact/signals";
import { call } from "../engine/engine";
import type { Bytes } from "../engine/module";
import type { NamedFile } from "../engine/tools";
import type { Trace } from "../engine/types";
import { isOnGround } from "../game/course";
import { HALF_HEIGHT } from "../game/hero";
import { scaled } from "../math";
import { attempt, notice } from "./notice";
import { isRunning } from "./options";
import { settled, unitsPerMetre } from "./scene";
import { keepFile, keepOwn, recallFile, recallOwn, slot, sourceSlot } from "./slot";

interface Kept extends NamedFile {
  isUnsaved?: boolean;
  /** A game's recording as a trace, which opens with any scene. */
  converted?: string;
}

const RECORDING = "run.csv";

export const heldFile = signal<Kept | null>(null);
export const isTraceSaved = computed(() => !heldFile.value?.isUnsaved);
export const trace = signal<Trace | null>(null);
export const isRecording = signal(false);
/** Whether the trace is shown in place of the live game. */
export const isReplaying = signal(false);
export const playhead = signal({ row: 0, t: 0 });
export const tracePath = computed(() => trace.value?.moments.map(({ subject }) => subject) ?? []);
export const traceInMetres = computed(() =>
  tracePath.value.map((point) => scaled(point, 1 / unitsPerMetre.value)),
);

/** A trace from another game is shown without this one's scenery. */
export const isOnCourse = computed(() => {
  const standing = traceInMetres.value.filter(([x, y, z]) => z === 0 && isOnGround(x, y - HALF_HEIGHT));
  return standing.length > 0.1 * tracePath.value.length;
});

// A replay always shows the scene as it is now.
effect(() => {
  void settled.value;
  if (isReplaying.value) trace.value = call("trace", {});
});

function replay(): void {
  trace.value = call("trace", {});
  isRecording.value = false;
  isReplaying.value = true;
  seekRow(0);
}

function hold(kept: Kept | null): void {
  heldFile.value = kept;
  keepOwn("unsavedRun", kept?.isUnsaved ?? false);
  // The database may not finish before a reload, and this is at once.
  keepOwn("recording", kept?.isUnsaved ? kept.file : null);
  void keepFile("trace", kept).then((isKept) => {
    if (isKept && heldFile.value === kept) keepOwn("recording", null);
    if (isKept || !kept) return;
    notice.value = {
      title: "Save before you leave",
      detail: "This browser cannot keep the trace over a reload.",
    };
  });
}

export function markTraceSaved(): void {
  if (heldFile.value?.isUnsaved) hold({ ...heldFile.value, isUnsaved: false });
}

export function seekTime(t: number): void {
  playhead.value = { row: call("rowAt", { t }), t };
}

export function seekRow(wanted: number): void {
  const row = Math.max(Math.min(wanted, (trace.value?.rows ?? 0) - 1), 0);
  attempt("The trace stops here", () => (playhead.value = { row, t: call("seek", { row })[0].t }));
}

export function record(): void {
  call("record", {});
  isReplaying.value = false;
  isRecording.value = isRunning.value = true;
}

export function stopRecording(): void {
  isRecording.value = false;
  if (!attempt("Nothing was recorded", () => call("stopRecording", {}))) return;
  replay();
  isRunning.value = false;
  hold({ name: RECORDING, file: call("traceText", {}), isUnsaved: true });
}

export function openTrace(name: string, file: Bytes): boolean {
  return attempt(`${name} was not opened`, () => {
    call("openTrace", { name }, file);
    notice.value = null;
    replay();
    hold({ name, file, converted: trace.value?.isRecording ? call("traceText", {}) : undefined });
  });
}

export function discardTrace(): void {
  call("closeTrace", {});
  isReplaying.value = false;
  trace.value = null;
  hold(null);
}

export async function restoreTrace(): Promise<void> {
  addEventListener("pagehide", () => isRecording.value && stopRecording());
  const run = recallOwn("recording");
  const kept =
    typeof run === "string"
      ? { name: RECORDING, file: run, isUnsaved: true }
      : await recallFile<Kept>("trace");
  if (!kept) return void (slot !== sourceSlot && keepFile("trace", null));
  const opens = (held: Kept): boolean =>
    attempt("The trace from your last visit no longer opens", () => {
      call("openTrace", { name: held.name }, held.file);
      trace.value = call("trace", {});
      seekRow(0);
      hold(held);
    });
  const before = notice.value;
  if (!opens(kept) && kept.converted && opens({ name: `${kept.name}.csv`, file: kept.converted }))
    notice.value = before;
}

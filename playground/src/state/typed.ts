// Text that was typed over the scene and is not yet accepted. It never overwrites what has changed since.

import { computed, signal } from "@preact/signals";
import { diff3Merge } from "node-diff3";
import { notice } from "./notice";
import { rewriteScene, scene } from "./scene";
import { keepOwn, recallOwn, slot, sourceSlot } from "./slot";
import { forget, recall } from "./storage";

interface Draft {
  /** Which opening of a file it belongs to, and that file's text when the typing began. */
  id: number;
  name: string;
  base: string;
  text: string;
}

const draft = signal<Draft | null>(null);

function hold(next: Draft | null): void {
  draft.value = next;
  keepOwn("draft", next);
}

// The first release kept the text alone.
const older = recall("hasTyped") && recall("typed");
const kept =
  typeof older === "string"
    ? { id: scene.peek().id, name: scene.peek().name, base: scene.peek().text, text: older }
    : recallOwn("draft");
if (kept || slot !== sourceSlot) hold(kept as Draft | null);
forget("hasTyped");

/** Nothing while another file is open. */
export const typed = computed(() => (draft.value?.id === scene.value.id ? draft.value.text : null));
/** That of a file which is no longer open, until it is discarded or there is more typing. */
export const strayDraft = computed(() => (typed.value === null ? draft.value : null));
export const isTypedStale = computed(() => typed.value !== null && draft.value?.base !== scene.value.text);

export function type(text: string): void {
  const { id, name, text: now } = scene.value;
  hold({ id, name, base: draft.value?.id === id ? draft.value.base : now, text });
}

export function revertTyped(): void {
  hold(null);
}

/** Both sets of changes, unless they touch the same lines. */
function merged({ base, text }: Draft): string | undefined {
  const lines = (whole: string): string[] => whole.split(/\r?\n/);
  const parts = diff3Merge(lines(text), lines(base), lines(scene.value.text));
  return parts.every(({ ok }) => ok) ? parts.flatMap(({ ok }) => ok).join("\n") : undefined;
}

export function applyTyped(): void {
  if (typed.value === null || !draft.value) return;
  const text = isTypedStale.value ? merged(draft.value) : typed.value;
  if (text === undefined) {
    notice.value = {
      title: "That text was not applied",
      detail:
        "The same lines of the scene have changed since you typed it. Copy what you need, and press Revert.",
    };
  } else if (rewriteScene(text)) revertTyped();
}

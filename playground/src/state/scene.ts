// The scene being edited. Its text is the only truth; all else is read from that by the library.

import { batch, computed, effect, signal } from "@preact/signals";
import course from "../course.toml";
import { call } from "../engine/engine";
import type { Bytes } from "../engine/module";
import type { Description, Edit, Table } from "../engine/types";
import { type Layout, layoutOf } from "./layout";
import { attempt, notice } from "./notice";
import { keepOwn, recallOwn, slot, sourceSlot } from "./slot";
import { type Change, changed, toEdit } from "./values";

/** What lasts from the opening of a file through all its edits. */
interface Origin {
  id: number;
  /** Its encoding. */
  form: number;
}

export interface Version extends Partial<Origin> {
  name: string;
  text: string;
  isSaved?: boolean;
  isCopy?: boolean;
}

export type Scene = Description & Layout & Origin;

export const COURSE: Version = { name: "course.toml", text: course };
/** In milliseconds. */
const WARNING_DELAY = 250;
const DRAG_REST = 400;
/** A longer text takes too much of a frame to read, so a drag changes it only on coming to rest. */
const LONG_TEXT = 8000;
const MOST_UNDOS = 200;
/** The characters that the history may hold. */
const HISTORY_SIZE = 50e6;

function sceneOf(description: Description, { id = 0, form = 0 }: Partial<Origin>): Scene {
  return { ...description, ...layoutOf(description), id, form };
}

function load(version: Version): Scene {
  return sceneOf(call("openScene", { name: version.name }, version.text), version);
}

export function asVersion(kept: unknown): Version | undefined {
  const { name, text } = (kept ?? {}) as Partial<Version>;
  return typeof text === "string" && typeof name === "string" ? (kept as Version) : undefined;
}

function restore(): { scene: Scene; isSaved: boolean } {
  const kept = asVersion(recallOwn("scene"));
  let restored = { scene: load(COURSE), isSaved: true };
  if (kept) {
    attempt("The scene from your last visit no longer opens", () => {
      restored = { scene: load(kept), isSaved: kept.isSaved ?? false };
    });
  }
  return restored;
}

const restored = restore();
/** As the library has it. */
export const settled = signal(restored.scene);
/** That, with any drag that is under way. */
export const scene = signal(restored.scene);
const savedText = signal(restored.isSaved ? restored.scene.text : null);
const past = signal<Version[]>([]);
const future = signal<Version[]>([]);
/** The edits of one gesture are undone together. */
let lastGesture: object | undefined;
let owed: { moves: Change[][]; gesture: object; timer: number } | undefined;

export const isSaved = computed(() => scene.value.text === savedText.value);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);
export const unitsPerMetre = computed(() => settled.value.unitsPerMetre);

/** Those of `gentlecam check`. They are slow to find in a large scene, so they wait for a drag to end. */
export const warnings = signal<string[]>([]);
effect(() => {
  if (scene.value !== settled.value) return;
  const timer = setTimeout(() => (warnings.value = call("warnings", {})), WARNING_DELAY);
  return () => clearTimeout(timer);
});

function current(): Version {
  const { name, text, id, form } = settled.value;
  return { name, text, id, form };
}

/** A mere copy of another tab's work may be overwritten. */
function persist(isCopy = false): void {
  if (keepOwn("scene", { ...current(), isSaved: isSaved.value, isCopy }) || isSaved.value) return;
  notice.value = {
    title: "Save before you leave",
    detail: "This browser has no room to keep the scene over a reload.",
  };
}

function adopt(description: Description, origin: Partial<Origin> = settled.value, gesture?: object): void {
  const [before, next] = [current(), sceneOf(description, origin)];
  batch(() => {
    notice.value = null;
    scene.value = settled.value = next;
    if (next.text === before.text && next.name === before.name) return;
    if (!gesture || gesture !== lastGesture) {
      const most = Math.min(MOST_UNDOS, Math.ceil(HISTORY_SIZE / (next.text.length + 1)));
      past.value = [...past.value, before].slice(-most);
    }
    lastGesture = gesture;
    future.value = [];
    persist();
  });
}

/** Writes a drag into the text, as far as it was valid. */
export function settle(): void {
  if (!owed) return;
  const { moves, gesture, timer } = owed;
  clearTimeout(timer);
  owed = undefined;
  const writes = (count: number): boolean => editText(moves.slice(0, count).flat().map(toEdit), gesture);
  if (writes(moves.length)) return;
  const refusal = notice.value;
  for (let [valid, refused] = [0, moves.length]; refused - valid > 1;) {
    const middle = (valid + refused) >> 1;
    [valid, refused] = writes(middle) ? [middle, refused] : [valid, middle];
  }
  [scene.value, notice.value] = [settled.value, refusal];
}

for (const ending of ["pointerup", "pointercancel", "keyup", "pagehide"])
  addEventListener(ending, settle, true);
if (slot !== sourceSlot) persist(true);

/** Applies all of the edits or none. */
export function editText(edits: Edit[], gesture?: object): boolean {
  settle();
  return attempt("That edit was not applied", () => adopt(call("editScene", { edits }), undefined, gesture));
}

/** Likewise. Pass the same `gesture` throughout a drag. */
export function editScene(changes: Change[], gesture?: object): boolean {
  if (changes.length === 0) return true;
  if (!gesture || scene.value.text.length < LONG_TEXT) return editText(changes.map(toEdit), gesture);
  if (owed?.gesture !== gesture) settle();
  clearTimeout(owed?.timer);
  owed = {
    moves: [...(owed?.moves ?? []), changes],
    gesture,
    timer: window.setTimeout(settle, DRAG_REST),
  };
  const change = (keys: Table, [path, value]: Change): Table =>
    changed(keys, path.split("."), value) as Table;
  scene.value = sceneOf({ ...scene.value, keys: changes.reduce(change, scene.value.keys) }, scene.value);
  return true;
}

export function rewriteScene(text: string): boolean {
  settle();
  return attempt("That text was not applied", () => adopt(call("retypeScene", { text })));
}

/** `kept` says how it was saved, if it is not a file's own bytes. */
export function openScene(name: string, file: Bytes, kept: Partial<Version> = {}): boolean {
  settle();
  return attempt(`${name} was not opened`, () => {
    const description = call("openScene", { name }, file);
    adopt(description, { id: Math.random(), form: kept.form ?? call("formOf", {}) });
    if (kept.isSaved ?? true) markSaved();
  });
}

export function markSaved(): void {
  savedText.value = scene.value.text;
  persist();
}

function travel(from: typeof past, to: typeof past): void {
  settle();
  const version = from.value.at(-1);
  if (!version) return;
  batch(() => {
    to.value = [...to.value, current()];
    from.value = from.value.slice(0, -1);
    scene.value = settled.value = load(version);
    notice.value = null;
  });
  lastGesture = undefined;
  persist();
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}

// What is shown beside the scene, on the same run.

import { computed, effect, signal, untracked } from "@preact/signals";
import { call } from "../engine/engine";
import { attempt } from "./notice";
import { namesIn, Place, presetChanges, PRESETS, titleOf } from "./place";
import { settled } from "./scene";
import { liveCamera } from "./session";
import { type Change, toEdit } from "./values";

/** One of `rivals`, or empty. */
export const beside = signal("");
/** The text of its scene, unless it is the rigid camera. */
export const rivalText = signal<string | null>(null);

export const rivals = computed(() => {
  const cameras = namesIn("camera").length > 1 ? namesIn("camera") : [];
  return new Map([
    ["rigid", "A rigid camera"],
    ["kept", "A copy of this scene"],
    ...PRESETS.map((name) => [`preset ${name}`, `${titleOf(name)} preset`] as const),
    ...cameras.map((name) => [`camera ${name}`, `Through ${name}`] as const),
  ]);
});

/** With nothing in the scene to make another camera live. */
function onlyCamera(name: string): Change[] {
  const priority = Place.camera(namesIn("camera").indexOf(name)).key("priority");
  return [
    ...["zone", "choice"].flatMap((key) => Place.root().key(key).edits(undefined)),
    ...priority.edits(2 ** 30),
  ];
}

function setRival(choice: string, camera: number): boolean {
  if (!rivals.value.has(choice)) return false;
  const [, kind, name = ""] = /^(\S+) ?(.*)$/s.exec(choice) ?? [];
  const changes =
    kind === "camera" ? onlyCamera(name) : kind === "preset" ? presetChanges(Place.camera(camera), name) : [];
  const request = { edits: changes.map(toEdit), isPreview: kind === "camera" };
  return attempt("That cannot be shown", () => (rivalText.value = call("setRival", request)));
}

effect(() => {
  const [choice, camera] = [beside.value, liveCamera.peek()];
  call("dropRival", {});
  rivalText.value = null;
  if (choice === "" || choice === "rigid") return;
  return effect(() => {
    // A copy stays as it was, to compare later edits with.
    if (choice !== "kept") void settled.value;
    if (!untracked(() => setRival(choice, camera))) beside.value = "";
  });
});

// Which of the two games is played. The one in 3D is fetched when it is first asked for.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { DeepLevel } from "../deep/level";
import { walls } from "../engine/engine";
import type { NamedFile } from "../engine/tools";
import type { Level } from "../game/level";
import { sideLevel } from "../game/side-level";
import village from "../village.toml";
import { attempt, notice } from "./notice";
import { COURSE, openScene, scene, settled, type Version } from "./scene";
import { keepFile, recallFile, slot, sourceSlot } from "./slot";
import { remembered } from "./storage";
import { typed } from "./typed";

export const VILLAGE: Version = { name: "village.toml", text: village };

export const wantsDepth = remembered<boolean>("wantsDepth", false);
const deep = signal<DeepLevel | null>(null);
/** An OBJ file that the designer has opened. */
export const ownWorld = signal<NamedFile | null>(null);
const built = signal<NamedFile | null>(null);

export const level = computed((): Level => (wantsDepth.value && deep.value) || sideLevel);
export const isLoading = computed(() => wantsDepth.value && !deep.value);
/** The walls that the camera meets, in the scene's axes and units. */
export const world = computed(() => (level.value === sideLevel ? null : built.value));
export const example = computed(() => (wantsDepth.value ? VILLAGE : COURSE));

export async function restoreWorld(): Promise<void> {
  ownWorld.value = (await recallFile<NamedFile>("world")) ?? null;
  if (slot !== sourceSlot) void keepFile("world", ownWorld.value);
}

let loading: Promise<DeepLevel | undefined> | undefined;

async function load(): Promise<DeepLevel | undefined> {
  try {
    const loaded = await (await import("../deep/level")).DeepLevel.load();
    const frame = computed(() => JSON.stringify([settled.value.axes, settled.value.unitsPerMetre]));
    effect(() => {
      void frame.value;
      untracked(() => build(loaded, ownWorld.value) || build(loaded, null));
    });
    return (deep.value = loaded);
  } catch (error) {
    loading = undefined;
    notice.value = { title: "The 3D level did not load", detail: String(error) };
  }
}

function build(into: DeepLevel, own: NamedFile | null): boolean {
  return attempt(`${own?.name} was not opened`, () => {
    built.value = into.build(own, settled.value);
    ownWorld.value = own;
  });
}

/** With none, the page's own level comes back. */
export async function openWorld(own: NamedFile | null): Promise<void> {
  const loaded = await (loading ??= load());
  if (!loaded || !build(loaded, own)) return;
  notice.value = null;
  void keepFile("world", own);
  if (!wantsDepth.value) location.hash = "#3d";
}

/** The example of one game gives way to that of the other. Any other scene stays. */
export function chooseLevel(isDeep: boolean): void {
  const [own, other] = isDeep ? [VILLAGE, COURSE] : [COURSE, VILLAGE];
  const before = notice.value;
  if (scene.value.text === other.text && typed.value === null) openScene(own.name, own.text);
  notice.value = before;
  wantsDepth.value = isDeep;
}

export function loadLevel(): void {
  if (wantsDepth.value) loading ??= load();
}

effect(() => {
  walls.cast = world.value ? deep.value?.cast : undefined;
});

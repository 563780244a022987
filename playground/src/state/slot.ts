// Each open tab keeps its work in a slot of its own. A slot is the end of its keys: "", ".2", ".3" and so on.

import * as database from "idb-keyval";
import { forget, keep, recall, storedKeys } from "./storage";

const OWN = "gentlecam.slot";

/** The latest first. */
export function usedSlots(): string[] {
  const slots = storedKeys().flatMap((key) => /^(?:used|scene)(\.\d+|)$/.exec(key)?.[1] ?? []);
  return [...new Set(slots)].sort((a, b) => Number(recall(`used${b}`)) - Number(recall(`used${a}`)));
}

function holdsUnsaved(slot: string): boolean {
  const scene = recall(`scene${slot}`) as { isSaved?: boolean; isCopy?: boolean } | null;
  return (
    (scene !== null && !scene.isSaved && !scene.isCopy) || [`draft${slot}`, `unsavedRun${slot}`].some(recall)
  );
}

/** The slot to write to, and the one to start from. A reload keeps its own; any other visit takes up the latest work. */
function claim(): [string, string] {
  const isFree = (slot: string): boolean => !recall(`open${slot}`);
  const [latest = ""] = usedSlots();
  let slot: string | undefined;
  let source = latest;
  try {
    slot = [sessionStorage.getItem(OWN) ?? [], latest].flat().find(isFree);
    if (slot !== undefined && usedSlots().includes(slot)) source = slot;
    for (let number = 2; slot === undefined; number++)
      slot = [`.${number}`].find((spare) => isFree(spare) && !holdsUnsaved(spare));
    sessionStorage.setItem(OWN, slot);
  } catch {
    // Storage is switched off.
  }
  keep(`open${slot ?? ""}`, true);
  return [slot ?? "", source];
}

const claimed = claim();
export let slot = claimed[0];
export const sourceSlot = claimed[1];

addEventListener("pagehide", () => forget(`open${slot}`));
addEventListener("pageshow", ({ persisted }) => persisted && ([slot] = claim()));

export function recallOwn(key: string): unknown {
  return recall(key + sourceSlot);
}

export function keepOwn(key: string, value: unknown): boolean {
  return keep(`used${slot}`, Date.now()) && keep(key + slot, value);
}

/** Like those two, for what is large. */
export async function recallFile<Kept>(key: string): Promise<Kept | undefined> {
  try {
    return await database.get<Kept>(`gentlecam.${key}${sourceSlot}`);
  } catch {
    return undefined;
  }
}

export async function keepFile(key: string, value: unknown): Promise<boolean> {
  try {
    await database.set(`gentlecam.${key}${slot}`, value);
    return true;
  } catch {
    return false;
  }
}

// Each open tab keeps its work in a slot of its own. A slot is the end of its keys: "", ".2", ".3" and so on.

import * as database from "idb-keyval";
import { forget, keep, recall, storedKeys } from "./storage";

const OWN = "gentlecam.slot";

/** The latest first. */
export function usedSlots(): string[] {
  const slots = storedKeys().flatMap((key) => /^(?:used|scene)(\.\d+|)$/.exec(key)?.[1] ?? []);
  return [...new Set(slots)].sort((a, b) => Number(recall(`used${b}`)) - Number(recall(`used${a}`)));
}

function claim(): string {
  const isFree = (slot: string): boolean => !recall(`open${slot}`);
  let slot: string | undefined;
  try {
    slot = [sessionStorage.getItem(OWN) ?? [], usedSlots(), ""].flat().find(isFree);
    for (let number = 2; slot === undefined; number++) slot = [`.${number}`].find(isFree);
    sessionStorage.setItem(OWN, slot);
  } catch {
    // Storage is switched off.
  }
  keep(`open${slot ?? ""}`, true);
  return slot ?? "";
}

export let slot = claim();
/** A slot that has never been used starts from the latest work. */
export const sourceSlot = usedSlots().includes(slot) ? slot : (usedSlots()[0] ?? slot);

addEventListener("pagehide", () => forget(`open${slot}`));
addEventListener("pageshow", ({ persisted }) => persisted && (slot = claim()));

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

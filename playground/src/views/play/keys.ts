// The keys of the game and of the trace, and which of them a focused control keeps.

import { level } from "../../state/level";
import { question } from "../../state/notice";
import { relocate, stepRows, takeOver, togglePause } from "../../state/session";
import { isReplaying } from "../../state/trace";
import { arrowOf } from "../../ui/canvas";

const FIELDS = "[type=text], textarea";

/** A control that was clicked has done its work. One that was reached by Tab still needs its keys. */
let wasPointedAt = false;
addEventListener("pointerdown", () => (wasPointedAt = true), true);
addEventListener("keydown", ({ key }) => (wasPointedAt &&= key !== "Tab"), true);

function belongsToControl({ target, code }: KeyboardEvent): boolean {
  const lists = "select, input:not([type=checkbox])";
  const keepers =
    code !== "Space" ? [FIELDS, lists] : wasPointedAt ? [FIELDS] : [FIELDS, lists, "input, button, summary"];
  return target instanceof Element && target.matches(keepers.join());
}

function onKeyDown(event: KeyboardEvent): void {
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (event.defaultPrevented || isModified || question.value || belongsToControl(event)) return;
  const along = arrowOf(event)?.[0];
  if (event.code === "KeyP" || (isReplaying.value && event.code === "Space")) togglePause();
  else if (event.code === "KeyR") relocate(() => level.value.restart());
  else if (isReplaying.value && along) stepRows(along);
  else if (!isReplaying.value && level.value.controls.press(event)) takeOver();
  else return;
  event.preventDefault();
  if (!["KeyP", "KeyR"].includes(event.code)) document.querySelector<HTMLElement>(".stage canvas")?.focus();
}

/** Returns what stops it. */
export function listenToKeys(): () => void {
  const listening = new AbortController();
  const release = (): void => level.value.controls.releaseAll();
  addEventListener("keydown", onKeyDown, { signal: listening.signal });
  addEventListener("keyup", (event) => level.value.controls.release(event), { signal: listening.signal });
  addEventListener("blur", release, { signal: listening.signal });
  return () => {
    listening.abort();
    release();
  };
}

// Every item of the scene, as a native list that works by keyboard.

import { computed } from "@preact/signals";
import { Footprints } from "lucide";
import type { JSX } from "preact";
import { scaled } from "../../math";
import { level, world } from "../../state/level";
import { isRunning } from "../../state/options";
import { titleOf } from "../../state/place";
import { unitsPerMetre, warnings } from "../../state/scene";
import { currentFrame, playCue, relocate } from "../../state/session";
import { Button } from "../../ui/controls";
import { type List, LISTS, namesOf, select, selection } from "./selection";
import { extremesOf, isBounded, roomOf } from "./shapes";
import { sheet, upright } from "./sheet";

/** As text, so that an edit that keeps the names does not draw a long list again. */
const names = computed(() => JSON.stringify(LISTS.map(namesOf)));

const groups = computed(() =>
  (JSON.parse(names.value) as string[][]).map((items, at) => {
    const list = LISTS[at] ?? "";
    if (items.length === 0) return null;
    return (
      <optgroup key={list} label={`${titleOf(list)}s`}>
        {items.map((name, index) => (
          <option key={index} class={list} value={`${list} ${index}`}>
            {name || `unnamed ${index + 1}`}
          </option>
        ))}
      </optgroup>
    );
  }),
);

function Groups(): JSX.Element {
  return <>{groups.value}</>;
}

function choose(value: string): void {
  const [list, index] = value.split(" ");
  const item = list ? { list: list as List, index: Number(index) } : null;
  select(item);
  const points = extremesOf(item);
  upright.value = roomOf(item)?.upright ?? upright.value;
  if (points.length > 0) sheet.show(points);
}

export function Outline(): JSX.Element {
  const item = selection.value;
  const [start] = extremesOf(item);
  const cue = item?.list === "cue" ? namesOf("cue")[item.index] : undefined;
  const { length } = warnings.value;
  const tryOut = (): void => {
    if (cue !== undefined) return playCue(cue);
    const own = currentFrame().subject;
    const [x, y, z] = scaled(
      own.map((now, axis) => (isBounded(start?.[axis] ?? Infinity) ? start?.[axis] : now)) as typeof own,
      1 / unitsPerMetre.value,
    );
    relocate(() => level.value.visit([x + (item?.list === "room" ? 1 : world.value ? -2 : -10), y, z]));
    isRunning.value = true;
  };
  return (
    <aside class="outline">
      <select
        size={2}
        aria-label="Items of the scene"
        value={item ? `${item.list} ${item.index}` : ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="" class="camera">
          Camera settings
        </option>
        <Groups />
      </select>
      {length > 0 && (
        <a href="#files" class="badge">
          {length === 1 ? "1 warning" : `${length} warnings`}
        </a>
      )}
      <Button
        label="Try it"
        hint="Put the hero at the selection, or play the cue"
        icon={Footprints}
        disabled={cue === undefined && !isBounded(start?.[0] ?? Infinity)}
        onClick={tryOut}
      />
    </aside>
  );
}

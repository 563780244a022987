// Which item of the scene is being edited, and how items are made and removed.

import { computed, signal } from "@preact/signals";
import type { Table } from "../../engine/types";
import { notice } from "../../state/notice";
import { namesIn, Place } from "../../state/place";
import { editScene, scene } from "../../state/scene";
import { type Change, isTable } from "../../state/values";

export const LISTS = ["camera", "zone", "room", "block", "rail", "cue"] as const;
export type List = (typeof LISTS)[number];

/** The level's rooms are followed by those of each camera. */
export interface Item {
  list: List;
  index: number;
}

const wanted = signal<Item | null>(null);

/** A room's may be empty. */
export function namesOf(list: List): string[] {
  return list === "room" ? scene.value.rooms.map(({ name }) => name) : namesIn(list);
}

/** With none, the scene's own settings are shown. An undo may take the item away. */
export const selection = computed(() => {
  const item = wanted.value;
  return item && item.index < namesOf(item.list).length ? item : null;
});

/** A rail's control point or a polygon's corner; or for a trigger pair, 0 for its own box and 1 for the second. */
export const part = signal(0);
/** The path of the action whose settings are shown. */
export const chosenAction = signal("");

export function select(item: Item | null, chosenPart = 0): void {
  if (item?.list !== wanted.value?.list || item?.index !== wanted.value?.index) wanted.value = item;
  part.value = chosenPart;
}

export function placeOf({ list, index }: Item): Place {
  return Place.at((list === "room" ? scene.value.rooms[index]?.steps : undefined) ?? [list, index]);
}

function freshName(list: List, stem: string): string {
  const taken = new Set(namesOf(list));
  let number = 1;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** `others` are made with it, or not at all. */
export function add(
  list: List,
  stem: string,
  keys: Table,
  others: Change[] = [],
  table = Place.root().key(list),
): boolean {
  // A scene with no list of cameras has one at its top level, which becomes the first.
  const index = Math.max(table.items.length, list === "camera" ? 1 : 0);
  const name = freshName(list, stem);
  const isAdded = editScene([...table.item(index).edits(Object.assign({ name }, keys, { name })), ...others]);
  if (isAdded) select({ list, index: namesOf(list).indexOf(name) });
  return isAdded;
}

/** The copy is the designer's own, which an import of the map must leave alone. */
export function duplicate(item: Item): void {
  const { value, parent } = placeOf(item);
  const stem = namesOf(item.list)[item.index]?.replace(/ \d+$/, "") || item.list;
  if (isTable(value)) add(item.list, stem, { ...value, source: undefined }, [], parent);
}

/** The keys that would be left naming nothing without it. Rooms may share a name. */
function dependants({ list, index }: Item): Place[] {
  const names = namesOf(list);
  const name = names[index] ?? "";
  return names.filter((other) => other === name).length > 1 ? [] : Place.root().references(list, name);
}

function ownerOf({ path }: Place): string {
  const [key = "", index] = path.split(".");
  const name = namesIn(key)[Number(index)];
  return name
    ? `the ${key} "${name}"`
    : key === "blend"
      ? `blend ${Number(index) + 1}`
      : `the scene's ${key}`;
}

export function remove(item: Item): void {
  const owners = [...new Set(dependants(item).map(ownerOf))];
  if (owners.length > 0) {
    notice.value = {
      title: `"${namesOf(item.list)[item.index]}" was not deleted`,
      detail: `It is used by ${new Intl.ListFormat("en").format(owners)}. Change that first.`,
    };
  } else if (placeOf(item).set(undefined)) select(null);
}

/** What refers to it follows. */
export function rename(item: Item, name: string): boolean {
  const value = item.list === "room" && name === "" ? undefined : name;
  return editScene([
    ...placeOf(item).key("name").edits(value),
    ...dependants(item).flatMap((place) => place.edits(name)),
  ]);
}

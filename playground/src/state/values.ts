// The values of a scene's keys, and changes to them.

import { type Edit, type Table, UNBOUNDED, type Value } from "../engine/types";

/** Sets the key at a dotted path, or removes it. */
export type Change = [path: string, value: Value | undefined];

export function isTable(value: Value | undefined): value is Table {
  return typeof value === "object" && !Array.isArray(value);
}

export function tablesIn(list: Value | undefined): Table[] {
  return Array.isArray(list) ? list.filter(isTable) : [];
}

export function toToml(value: Value): string {
  if (typeof value === "number" && Math.abs(value) >= UNBOUNDED) return value < 0 ? "-inf" : "inf";
  if (Array.isArray(value)) return `[${value.map(toToml).join(", ")}]`;
  if (!isTable(value)) return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  const entries = Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : `${key} = ${toToml(item)}`,
  );
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}

export function toEdit([path, value]: Change): Edit {
  return [path, value === undefined ? null : toToml(value)];
}

/** A copy that shares all that is not on the path. */
export function changed(
  within: Value | undefined,
  [step, ...rest]: string[],
  value?: Value,
): Value | undefined {
  if (step === undefined) return value;
  if (!/^\d/.test(step)) {
    const { [step]: old, ...others } = isTable(within) ? within : {};
    const inner = changed(old, rest, value);
    return inner === undefined ? others : { ...others, [step]: inner };
  }
  const list = Array.isArray(within) ? within : [];
  const inner = changed(list[Number(step)], rest, value);
  return list.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner]));
}

// The header's enums are numbers in the module, and names in JavaScript.
import { GentlecamError } from "./error.js";

export function toNumber<Name extends string>(values: Record<Name, number>, name: Name, field: string): number {
  if (Object.hasOwn(values, name)) return values[name];
  throw new GentlecamError("input", field, `${field} must be one of ${Object.keys(values).join(", ")}, not "${name}"`);
}

/** The values count up from 0, and the module was built with this very header. */
export function toName<Name extends string>(values: Record<Name, number>, value: number): Name {
  return Object.keys(values)[value] as Name;
}

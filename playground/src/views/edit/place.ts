// One value of the scene, present or not, with the schema's description of it.

import { call } from "../../engine/engine";
import { type Edit, type Field, type Table, UNBOUNDED, type Value } from "../../engine/types";
import { snap } from "../../math";
import { editScene, scene } from "../../state/scene";

const SCHEMA = call("schema", {});

/** Keys that may not stand together: setting one takes the others away. */
const RIVALS: Record<string, string[][] | undefined> = {
  Lens: [["fov"], ["ortho_height"]],
  Rail: [["look"], ["look_at"]],
  Aim: [["position"], ["rail"]],
  PointOfInterest: [["position"], ["rail"]],
  MoveBlock: [["offset"], ["rail"]],
  Spring: [["stiffness", "damping"], ["frequency", "damping_ratio"], ["half_life"]],
  Scene: [["runner", "plane"], ["orbit"], ["aim"], ["map"]],
  Camera: [["runner", "plane"], ["orbit"], ["aim"], ["map"]],
};

const RUNNER_PRESETS: (Value | undefined)[] = ["platformer", "top_down"];

function rigOf(preset: Value | undefined): string {
  return RUNNER_PRESETS.includes(preset) ? "runner" : preset === "strategy" ? "map" : "orbit";
}

export function fieldsOf(table: string): Field[] {
  return SCHEMA[table] ?? [];
}

export function isTable(value: Value | undefined): value is Table {
  return typeof value === "object" && !Array.isArray(value);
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

export class Place {
  private constructor(
    readonly field: Field,
    readonly value: Value | undefined,
    /** What applies while it is absent. */
    readonly fallback: Value | undefined,
    readonly parent?: Place,
    readonly step: string | number = "",
  ) {}

  static root(): Place {
    const [any] = fieldsOf("Scene") as [Field];
    return new Place({ ...any, name: "scene", kind: "table", table: "Scene" }, scene.value.keys, undefined);
  }

  get path(): string {
    return this.parent?.parent ? `${this.parent.path}.${this.step}` : String(this.step);
  }

  get items(): Place[] {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.item(index)) : [];
  }

  get keys(): Place[] {
    return fieldsOf(this.field.table).map(({ name }) => this.key(name));
  }

  key(name: string): Place {
    const fields = fieldsOf(this.field.table);
    const index = fields.findIndex((field) => field.name === name);
    const field = fields[index];
    if (!field) throw new Error(`${this.field.table} has no key ${name}`);
    // A curve for each axis may be written as a list.
    if (Array.isArray(this.value)) return new Place(field, this.value[index], undefined, this, index);
    return new Place(
      field,
      isTable(this.value) ? this.value[name] : undefined,
      this.defaultOf(field),
      this,
      name,
    );
  }

  item(index: number): Place {
    const of = (list: Value | undefined): Value | undefined =>
      Array.isArray(list) ? list[index] : undefined;
    return new Place(this.field, of(this.value), of(this.fallback), this, index);
  }

  /** The least edits that give it this value, so that the comments around it stay. */
  edits(value: Value | undefined): Edit[] {
    const { parent, step } = this;
    if (value === undefined) return this.value === undefined ? [] : [[this.path, null]];
    if (this.value !== undefined && toToml(this.value) === toToml(value)) return [];
    if (parent && typeof step === "number" && parent.value === undefined && parent.field.kind !== "tables") {
      const blank = Array.from({ length: parent.field.size }, () => value);
      return parent.edits((Array.isArray(parent.fallback) ? parent.fallback : blank).with(step, value));
    }
    if (Array.isArray(value) && Array.isArray(this.value) && value.length === this.value.length) {
      return value.flatMap((item, index) => this.item(index).edits(item));
    }
    return [...this.rivals(value).flatMap((rival) => rival.edits(undefined)), [this.path, toToml(value)]];
  }

  set(value: Value | undefined, gesture?: object): boolean {
    return apply(this.edits(value), gesture);
  }

  /** The keys under it that name an item of the scene's list `list`. */
  references(list: string, name: string): Place[] {
    if (this.value === undefined) return [];
    if (this.field.kind === "reference")
      return this.field.table === list && this.value === name ? [this] : [];
    if (this.field.kind === "references" && this.field.table === list)
      return this.items.filter(({ value }) => value === name);
    if (this.field.kind !== "table" && this.field.kind !== "tables") return [];
    const inner = isTable(this.value) ? Object.keys(this.value).map((key) => this.key(key)) : this.items;
    return inner.flatMap((place) => place.references(list, name));
  }

  /** Its value, with what a preset adds. */
  get expanded(): Value | undefined {
    if (!this.parent) return scene.value.expanded ?? undefined;
    const outer = this.parent.expanded;
    if (Array.isArray(outer)) return outer[Number(this.step)];
    return isTable(outer) ? outer[this.step] : undefined;
  }

  private defaultOf(field: Field): Value | undefined {
    const isOwn = isTable(this.value) && field.name in this.value;
    const preset = field.kind !== "table" && !isOwn ? this.expanded : undefined;
    if (isTable(preset) && preset[field.name] !== undefined) return preset[field.name];
    if (field.default) return JSON.parse(field.default.replaceAll("inf", "1e39")) as Value;
    if (this.field.table !== "Runner" || field.name !== "guard_z") return undefined;
    // The schema has no fixed default for these, yet one end cannot be set without the other.
    const { value, fallback } = this.key("distance");
    return [0.7, 1.4].map((share) => snap(share * Number(value ?? fallback), 1e-3));
  }

  private rivals(value?: Value): Place[] {
    const { parent, step } = this;
    if (parent && parent.value === undefined) return parent.rivals();
    const preset = step === "preset" ? value : isTable(parent?.value) ? parent.value.preset : undefined;
    const sides = (RIVALS[parent?.field.table ?? ""] ?? []).map((side) =>
      side[0] === rigOf(preset) ? [...side, "preset"] : side,
    );
    const own = sides.find((side) => side.some((name) => name === step));
    return parent && own
      ? sides
          .filter((side) => side !== own)
          .flat()
          .map((name) => parent.key(name))
      : [];
  }
}

export function apply(edits: Edit[], gesture?: object): boolean {
  return edits.length === 0 || editScene(edits, gesture);
}

export function namesIn(list: string): string[] {
  const items = scene.value.keys[list];
  return Array.isArray(items)
    ? items.map((item) => (isTable(item) && typeof item.name === "string" ? item.name : ""))
    : [];
}

/** A key as a label: `time_scale` is "Time scale". */
export function titleOf(key: string): string {
  const words = key.replaceAll("_", " ").replace(/\b(fov|[xyz])\b/g, (word) => word.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

// One value of the scene, present or not, with the schema's description of it.

import { call } from "../engine/engine";
import type { Field, Table, Value } from "../engine/types";
import { snap } from "../math";
import { editScene, scene } from "./scene";
import { type Change, isTable, tablesIn, toToml } from "./values";

const SCHEMA = call("schema", {});

export const RIGS = ["runner", "orbit", "aim", "map"];
/** They go with their rig, but do not bring it. */
export const ORBIT_FEATURES =
  "control stick tracking by_pitch lock_on recentring chase eyes walls inherit".split(" ");
export const TIMING = ["blend", "blend_in", "blend_out", "delay", "duration", "priority"];
const CAMERA_SIDES = [["runner", "plane"], ["orbit", ...ORBIT_FEATURES], ["aim"], ["map"]];

/** Keys that may not stand together: setting one takes the others away. */
const RIVALS: Record<string, string[][] | undefined> = {
  Lens: [["fov"], ["ortho_height"]],
  Rail: [["look"], ["look_at"]],
  Aim: [["position"], ["rail"]],
  PointOfInterest: [["position"], ["rail"]],
  MoveBlock: [["offset"], ["rail"]],
  Spring: [["stiffness", "damping"], ["frequency", "damping_ratio"], ["half_life"]],
  Scene: CAMERA_SIDES,
  Camera: CAMERA_SIDES,
};

const RUNNER_PRESETS: (Value | undefined)[] = ["platformer", "top_down"];

function rigOf(preset: Value | undefined): string {
  return RUNNER_PRESETS.includes(preset) ? "runner" : preset === "strategy" ? "map" : "orbit";
}

export function fieldsOf(table: string): Field[] {
  return SCHEMA[table] ?? [];
}

/** The schema's lengths are in metres. */
export function inUnits(metres: Value): Value {
  if (Array.isArray(metres)) return metres.map(inUnits);
  return Number.isFinite(metres)
    ? Number((Number(metres) * scene.value.unitsPerMetre).toPrecision(7))
    : metres;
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

  /** One of the list of cameras, or the top level if there is none. */
  static camera(index: number): Place {
    const listed = Place.root().key("camera").item(index);
    return listed.value === undefined ? Place.root() : listed;
  }

  static at(steps: (string | number)[]): Place {
    return steps.reduce(
      (place, step) => (typeof step === "number" ? place.item(step) : place.key(step)),
      Place.root(),
    );
  }

  /** The value in force. */
  get current(): Value | undefined {
    return this.value ?? this.fallback;
  }

  /** Whether it is there, by itself or through a preset. */
  get isPresent(): boolean {
    return (this.value ?? this.expanded) !== undefined;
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
  edits(value: Value | undefined): Change[] {
    const { parent, step } = this;
    if (value === undefined) return this.value === undefined ? [] : [[this.path, undefined]];
    if (this.value !== undefined && toToml(this.value) === toToml(value)) return [];
    if (parent && typeof step === "number" && parent.value === undefined && parent.field.kind !== "tables") {
      const blank = Array.from({ length: parent.field.size }, () => value);
      return parent.edits((Array.isArray(parent.fallback) ? parent.fallback : blank).with(step, value));
    }
    if (parent?.isBorrowedSpring) {
      const rivals = this.rivalKeys(value);
      const kept = Object.entries(parent.inherited ?? {}).filter(([key]) => !rivals.includes(key));
      return parent.edits({ ...Object.fromEntries(kept), [step]: value });
    }
    if (Array.isArray(value) && Array.isArray(this.value) && value.length === this.value.length) {
      return value.flatMap((item, index) => this.item(index).edits(item));
    }
    return [...this.rivals(value).flatMap((rival) => rival.edits(undefined)), [this.path, value]];
  }

  set(value: Value | undefined, gesture?: object): boolean {
    return editScene(this.edits(value), gesture);
  }

  /** The keys under it that name an item of the scene's list `list`. */
  references(list: string, name: string): Place[] {
    if (this.value === undefined) return [];
    if (this.field.kind === "reference")
      return this.field.table === list && this.value === name ? [this] : [];
    // Rooms may share a name, so to the schema it is only text.
    if (this.field.kind === "name")
      return list === "room" && this.step === list && this.value === name ? [this] : [];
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

  /** One of an orbit's springs that stands for its general one until it is given. */
  private get isBorrowedSpring(): boolean {
    return this.field.name.endsWith("_spring") && !this.isPresent;
  }

  /** The keys that it takes from another table wherever it has none. */
  private get inherited(): Table | undefined {
    const { parent, field } = this;
    const of = (place?: Place): Table | undefined => [place?.expanded, place?.value].find(isTable);
    if (this.isBorrowedSpring) return of(parent?.key("spring"));
    if (field.name === "lens" && parent?.parent) return of(Place.root().key("lens"));
    const owner = field.name === "action" ? of(parent?.parent) : undefined;
    return owner && Object.fromEntries(TIMING.map((name) => [name, owner[name]]));
  }

  private defaultOf(field: Field): Value | undefined {
    const [own, expanded] = [this.value, this.expanded].map((table) => (isTable(table) ? table : {})) as [
      Table,
      Table,
    ];
    if (field.kind === "table") return undefined;
    if (!(field.name in own) && expanded[field.name] !== undefined) return expanded[field.name];
    const sides = field.kind.startsWith("number") ? (RIVALS[this.field.table] ?? []) : [];
    const rivals = sides.some((side) => side.includes(field.name))
      ? sides.filter((side) => !side.includes(field.name)).flat()
      : [];
    for (const table of [{ ...expanded, ...own, [field.name]: undefined }, this.inherited ?? {}]) {
      if (table[field.name] !== undefined) return table[field.name];
      if (rivals.some((rival) => rival in table)) return undefined;
    }
    if (field.default) {
      const value = JSON.parse(field.default.replaceAll("inf", "1e39")) as Value;
      return field.unit.startsWith("world") ? inUnits(value) : value;
    }
    // The schema has no fixed default for the rest, yet one number cannot be set without the others.
    if (field.kind === "numbers") return Array<number>(field.size).fill(field.name === "soft_zone" ? 1 : 0);
    if (this.field.table !== "Runner" || field.name !== "guard_z") return undefined;
    return [0.7, 1.4].map((share) => snap(share * Number(this.key("distance").current), 1e-3));
  }

  private rivalKeys(value?: Value): string[] {
    const { parent, step } = this;
    const preset = step === "preset" ? value : isTable(parent?.value) ? parent.value.preset : undefined;
    const sides = (RIVALS[parent?.field.table ?? ""] ?? []).map((side) =>
      side[0] === rigOf(preset) ? [...side, "preset"] : side,
    );
    const own = ORBIT_FEATURES.includes(String(step))
      ? undefined
      : sides.find((side) => side.includes(String(step)));
    return own ? sides.filter((side) => side !== own).flat() : [];
  }

  private rivals(value?: Value): Place[] {
    const { parent } = this;
    if (!parent || parent.value === undefined) return parent?.rivals() ?? [];
    return this.rivalKeys(value).map((name) => parent.key(name));
  }
}

export function namesIn(list: string): string[] {
  return tablesIn(scene.value.keys[list]).map(({ name }) => (typeof name === "string" ? name : ""));
}

/** Features that these presets' rigs cannot have. */
const REFUSED: Record<string, string[] | undefined> = {
  first_person: ["framing"],
  strategy: ["framing", "foresight", "group"],
};

/** Gives a camera a preset in place of its rig. Its lens, and whatever suits any rig, stay. */
export function presetChanges(camera: Place, preset: string): Change[] {
  const changes = [
    ...[...RIGS, ...(REFUSED[preset] ?? [])].flatMap((key) => camera.key(key).edits(undefined)),
    ...camera.key("preset").edits(preset),
  ];
  return preset === "top_down" ? changes : [...camera.key("plane").edits(undefined), ...changes];
}

export const PRESETS = fieldsOf("Scene").find(({ name }) => name === "preset")?.choices ?? [];

/** A key as a label: `time_scale` is "Time scale". */
export function titleOf(key: string): string {
  const words = key.replaceAll("_", " ").replace(/\b(fov|[xyz])\b/g, (word) => word.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

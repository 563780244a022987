// The 3D game, as a level of the page. The camera and the hero meet the same mesh, through the command's own casts.

import type { Eye } from "../draw/eye";
import { COLOUR, dot, type Pen, stroke } from "../draw/paint";
import type { Cast } from "../engine/engine";
import { loadTools, type NamedFile, type Tools } from "../engine/tools";
import type { Frame, Report } from "../engine/types";
import type { Hands, Level, Turn } from "../game/level";
import { scaled, sum, type Vec3 } from "../math";
import { inFile } from "../state/layout";
import type { Scene } from "../state/scene";
import { DeepGame, type Grounds } from "./game";
import { WorldMesh } from "./mesh";
import { Picture } from "./picture";
import { DUMMY, FERRY, villageFile } from "./village";
import type { Sweep } from "./walker";

export class DeepLevel implements Level {
  readonly instructions =
    "The arrow keys run, the space bar jumps, I, J, K and L look about, and F locks on.";
  readonly cast: Cast;
  private readonly picture = new Picture();
  private mesh = new WorldMesh(new Float32Array());
  private grounds: Grounds = {
    sweep: () => Infinity,
    start: [0, 0, 0],
    dummy: DUMMY,
    abyss: -10,
    isVillage: true,
  };
  private game = new DeepGame(this.grounds);

  private constructor(private readonly tools: Tools) {
    this.cast = tools.cast;
  }

  static async load(): Promise<DeepLevel> {
    return new DeepLevel(await loadTools());
  }

  get controls(): Hands {
    return this.game.controls;
  }

  /** Takes a world in the scene's axes and units, or else the village, and returns its file. */
  build(own: NamedFile | null, { axes, unitsPerMetre, keys }: Scene): NamedFile {
    const world = own ?? {
      name: "village.obj",
      file: villageFile((point) => inFile(axes, scaled(point, unitsPerMetre))),
    };
    const scene = `orbit = {}\naxes = ${JSON.stringify(keys.axes ?? "y_up")}`;
    const { address, count } = this.tools.call("openWorld", { name: world.name, scene }, world.file);
    this.mesh = new WorldMesh(
      new Float32Array(this.tools.memory.buffer, address, 3 * count).map((value) => value / unitsPerMetre),
    );
    this.picture.setWorld(this.mesh.corners);
    const sweep: Sweep = (from, by, radius) => {
      const hit = this.cast(
        ...scaled(from, unitsPerMetre),
        ...scaled(sum(from, by), unitsPerMetre),
        radius * unitsPerMetre,
      );
      return hit < 0 ? Infinity : hit / unitsPerMetre;
    };
    this.grounds = { ...this.grounds, sweep };
    const start = this.groundUnder([0, 1.5, 0]) ?? this.mesh.widestFloor();
    const dummy = own ? (this.groundUnder(sum(start, [2, 1.5, -5])) ?? sum(start, [2, 0, -5])) : DUMMY;
    this.grounds = { sweep, start, dummy, abyss: this.mesh.bounds.min.y - 8, isVillage: !own };
    this.game = new DeepGame(this.grounds);
    return { ...world };
  }

  advance(turn: Turn): Report {
    return this.game.advance(turn);
  }

  respawn(): void {
    this.restart();
  }

  restart(): void {
    this.game.place(this.grounds.start);
  }

  visit([x, y, z]: Vec3): void {
    this.game.place(
      this.groundUnder([x, y + 1.5, z]) ??
        this.groundUnder([x, this.mesh.bounds.max.y + 1, z]) ??
        this.grounds.start,
    );
  }

  draw(pen: Pen, eye: Eye, frame: Frame): void {
    const { subject, targets } = frame;
    const [locked, , deck] = targets;
    const isOverDeck =
      deck && Math.max(Math.abs(subject[0] - deck[0]), Math.abs(subject[2] - deck[2])) < FERRY.halfWidth;
    this.picture.draw(
      pen,
      eye,
      frame,
      isOverDeck ? deck[1] : (this.groundUnder(sum(subject, [0, 0.5, 0]))?.[1] ?? -Infinity),
    );
    const mark = locked && eye.project(locked);
    if (!mark) return;
    dot(pen, mark, 12, "#0000");
    stroke(pen, COLOUR.text, 2, [6, 4]);
  }

  drawPlan(pen: Pen, upright: 1 | 2, pixel: number): void {
    Object.assign(pen, { strokeStyle: "#9aa8c8", lineWidth: pixel });
    pen.setLineDash([]);
    pen.stroke(this.mesh.plan(upright));
  }

  private groundUnder([x, y, z]: Vec3): Vec3 | undefined {
    const drop = this.grounds.sweep([x, y, z], [0, Math.min(this.mesh.bounds.min.y - y, 0) - 1, 0], 0);
    return drop < Infinity ? [x, y - drop, z] : undefined;
  }
}

// Draws the 3D game with three.js, and copies that to the page's 2D canvas.

import * as three from "three";
import type { Eye } from "../draw/eye";
import { COLOUR, type Pen } from "../draw/paint";
import type { Frame } from "../engine/types";
import { clamp, type Vec3 } from "../math";
import { FERRY } from "./village";
import { HEIGHT, RADIUS } from "./walker";

const SKY = "#4b4a86";
const [NEAR, FAR] = [0.05, 600];

/** Any mesh gets flat light and a line at every metre, by which the eye can judge the camera's movement. */
const MASONRY = new three.ShaderMaterial({
  side: three.DoubleSide,
  vertexShader: `varying vec3 place;
    void main() { place = position; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`,
  fragmentShader: `varying vec3 place;
    void main() {
      vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
      vec3 colour = mix(vec3(0.46, 0.52, 0.66), vec3(0.24, 0.36, 0.43), abs(normal.y));
      colour *= 0.8 + 0.3 * dot(normal, vec3(0.5, 0.6, 0.3));
      vec3 lines = abs(fract(place + 0.5) - 0.5) / max(fwidth(place), 1e-5) + 9.0 * step(0.9, abs(normal));
      float distance = length(place - cameraPosition);
      colour += 0.09 * (1.0 - min(min(lines.x, min(lines.y, lines.z)), 1.0)) * exp(-distance / 30.0);
      gl_FragColor = vec4(mix(vec3(0.29, 0.29, 0.53), colour, exp(-distance / 90.0)), 1.0);
    }`,
});

function solid(
  shape: three.BufferGeometry,
  color: string,
): three.Mesh<three.BufferGeometry, three.MeshLambertMaterial> {
  return new three.Mesh(shape, new three.MeshLambertMaterial({ color, transparent: true }));
}

export class Picture {
  private readonly renderer = new three.WebGLRenderer({ antialias: true });
  private readonly scene = new three.Scene();
  private readonly world = new three.Mesh(new three.BufferGeometry(), MASONRY);
  private readonly hero = solid(
    new three.CapsuleGeometry(RADIUS, HEIGHT - 2 * RADIUS, 6, 16).translate(0, HEIGHT / 2, 0),
    COLOUR.accent,
  );
  private readonly visor = solid(new three.BoxGeometry(0.44, 0.14, 0.2).translate(0, 1.5, 0.26), "#2a1d10");
  private readonly shadow = solid(new three.CircleGeometry(RADIUS * 1.2, 20).rotateX(-Math.PI / 2), "#000");
  private readonly dummy = solid(
    new three.CylinderGeometry(0.45, 0.25, 2, 12).translate(0, -0.2, 0),
    COLOUR.block,
  );
  private readonly ferry = solid(
    new three.BoxGeometry(2 * FERRY.halfWidth, FERRY.thickness, 2 * FERRY.halfWidth).translate(
      0,
      -FERRY.thickness / 2,
      0,
    ),
    COLOUR.zone,
  );

  constructor() {
    const sun = new three.DirectionalLight("#fff", 1.6);
    sun.position.set(0.5, 0.6, 0.3);
    this.shadow.material.opacity = 0.3;
    this.scene.background = new three.Color(SKY);
    this.scene.add(
      new three.AmbientLight("#fff", 1.5),
      sun,
      this.world,
      this.hero.add(this.visor),
      this.shadow,
      this.dummy,
      this.ferry,
    );
  }

  setWorld(corners: Float32Array): void {
    this.world.geometry.dispose();
    this.world.geometry = new three.BufferGeometry().setAttribute(
      "position",
      new three.BufferAttribute(corners, 3),
    );
  }

  /** `ground` is the height under the hero. */
  draw(pen: Pen, eye: Eye, { subject, facing, targets, closeness }: Frame, ground: number): void {
    const put = (thing: three.Object3D, at?: Vec3 | null): void => {
      thing.visible = Boolean(at);
      if (at) thing.position.set(...at);
    };
    put(this.hero, subject);
    put(this.shadow, ground > -Infinity ? [subject[0], ground + 0.02, subject[2]] : null);
    put(this.dummy, targets[1] ?? targets[0]);
    put(this.ferry, targets[2]);
    this.hero.rotation.y = Math.atan2(facing[0], facing[2]);
    // As a game would, it fades the hero out when the camera is at his head.
    const toHead = this.hero.position
      .clone()
      .setY(subject[1] + 1.5)
      .distanceTo(new three.Vector3(...eye.camera.position));
    this.hero.material.opacity = this.visor.material.opacity = eye.camera.orthographic
      ? 1
      : clamp(Math.min(3 * (1 - closeness), 2 * toHead - 1), 0, 1);

    const { x, y, width, height } = eye.rect;
    const [across, down] = [width, height].map((size) =>
      Math.max(Math.round(size * pen.getTransform().a), 1),
    ) as [number, number];
    const { domElement: canvas } = this.renderer;
    // It only grows, since a frame may need pictures of several sizes.
    if (canvas.width < across || canvas.height < down)
      this.renderer.setSize(Math.max(canvas.width, across), Math.max(canvas.height, down), false);
    this.renderer.setViewport(0, canvas.height - down, across, down);
    this.renderer.render(this.scene, cameraOf(eye));
    pen.drawImage(canvas, 0, 0, across, down, x, y, width, height);
  }
}

function cameraOf({ camera: { position, rotation, height, aspect, orthographic } }: Eye): three.Camera {
  const [half, fov] = [height / 2, three.MathUtils.radToDeg(2 * Math.atan(height / 2))];
  const camera = orthographic
    ? new three.OrthographicCamera(-half * aspect, half * aspect, half, -half, NEAR, FAR)
    : new three.PerspectiveCamera(fov, aspect, NEAR, FAR);
  camera.position.set(...position);
  camera.quaternion.set(...rotation);
  return camera;
}

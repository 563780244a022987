import { batch, computed, signal } from "@preact/signals";
import { RotateCcw, Send } from "lucide";
import type { JSX } from "preact";
import { Eye } from "../../draw/eye";
import { COLOUR, dot, label, type Pen, plate, type Rect } from "../../draw/paint";
import { Plot } from "../../draw/plot";
import { call } from "../../engine/engine";
import type { OrbitSettings, OrbitStep, PoleMode } from "../../engine/types";
import { clamp, DEGREE, type Vec2, type Vec3 } from "../../math";
import { reducedMotion } from "../../state/options";
import { Place } from "../../state/place";
import { liveCamera } from "../../state/session";
import { remembered } from "../../state/storage";
import { toToml } from "../../state/values";
import { arrowOf, Canvas, type Drag } from "../../ui/canvas";
import { Button, Choice, Section, Switch } from "../../ui/controls";
import { useFrames } from "../../ui/frames";
import { Slider } from "../../ui/slider";
import { Snippet } from "../../ui/snippet";
import { springChanges } from "../spring/model";
import { drawYard } from "./yard";

const FLIGHT_SPEED = 40 * DEGREE;
const DRAG_SPEED = 0.35 * DEGREE;
const KEY_TURN = 10 * DEGREE;

const POLES: Record<PoleMode, string> = {
  roll: "Rolls upright through the band, fastest at the pole itself.",
  smooth: "Rolls upright through the band, with no kink in its speed.",
  tumble: "Goes over upside down, so a top-down view is not rolled.",
};

const INITIAL = { threshold: 0.2, stiffness: 32, damping: 16 };
const pole = remembered<PoleMode>("orbit.pole", "roll");
const threshold = remembered<number>("orbit.threshold", INITIAL.threshold);
const stiffness = remembered<number>("orbit.stiffness", INITIAL.stiffness);
const damping = remembered<number>("orbit.damping", INITIAL.damping);
const isWalking = signal(!reducedMotion.value);

const settings = computed((): OrbitSettings => {
  return { pole: pole.value, threshold: threshold.value, stiffness: stiffness.value, damping: damping.value };
});
/** The roll at each degree of elevation from 0 to 180. */
const rolls = computed(() => call("poleRolls", { settings: settings.value, count: 181 }));

/** What has been asked for since the last step. */
const asked = { turn: [0, 0] as Vec2, zoom: 1, flight: 0 };
let walked = 0;
let shot: OrbitStep | undefined;

function subject(): Vec3 {
  return [2.5 * Math.sin(0.6 * walked), 0.6, 1.5 * Math.sin(1.2 * walked)];
}

function advance(dt: number): void {
  if (isWalking.value) walked += dt;
  const flown = clamp(asked.flight, -FLIGHT_SPEED * dt, FLIGHT_SPEED * dt);
  const turn: Vec2 = [asked.turn[0], asked.turn[1] + flown];
  shot = call("stepOrbit", { settings: settings.value, subject: subject(), turn, zoom: asked.zoom, dt });
  Object.assign(asked, { turn: [0, 0], zoom: 1, flight: asked.flight - flown });
}

/** The elevation that it is making for, from −90° to 270°. The view itself trails that. */
function goal(): number {
  const turned = (shot?.goal ?? 0) + asked.turn[1] + Math.PI / 2;
  return turned - 2 * Math.PI * Math.floor(turned / (2 * Math.PI)) - Math.PI / 2;
}

/** To 25° above the horizon on the far side. */
function flyOverPole(): void {
  asked.flight = (goal() < 90 * DEGREE ? 155 : 25) * DEGREE - goal();
}

/** Past a pole an upright picture has the elevation running the other way, and one that is upside down the azimuth. */
function senses(): Vec2 {
  const isPastPole = Math.cos(shot?.elevation ?? 0) < 0;
  return !isPastPole ? [1, 1] : pole.value === "tumble" ? [-1, 1] : [1, -1];
}

function turnBy(azimuth: number, elevation: number): void {
  Object.assign(asked, { turn: [asked.turn[0] + azimuth, asked.turn[1] + elevation], flight: 0 });
}

function onPress(start: Vec2): Drag {
  // The direction is kept for the whole drag, so that one can pull straight over the pole.
  const [across, down] = senses();
  let last = start;
  return {
    move: (at) => {
      turnBy((at[0] - last[0]) * DRAG_SPEED * across, (at[1] - last[1]) * DRAG_SPEED * down);
      last = at;
    },
  };
}

let keySenses: Vec2 = [1, 1];

function onKey(event: KeyboardEvent): boolean {
  const arrow = arrowOf(event);
  if (!event.repeat) keySenses = senses();
  if (arrow) turnBy(-arrow[0] * KEY_TURN * keySenses[0], arrow[1] * KEY_TURN * keySenses[1]);
  else if (["+", "=", "-"].includes(event.key)) asked.zoom *= event.key === "-" ? 1.15 : 1 / 1.15;
  else return false;
  return true;
}

function drawScene(pen: Pen, room: Rect): void {
  if (!shot) return;
  const eye = new Eye(shot.camera, room);
  drawYard(pen, eye, subject());
  const readings = [
    ["Azimuth", `${Math.round(shot.azimuth / DEGREE)}°`],
    ["Elevation", `${Math.round(shot.elevation / DEGREE)}°`],
    ["Distance", shot.distance.toFixed(1)],
  ] as const;
  readings.forEach(([name, value], index) => {
    const [x, y] = [10 + 112 * index, room.height - 32];
    plate(pen, { x, y, width: 106, height: 22 });
    label(pen, name, [x + 8, y + 11], COLOUR.muted);
    label(pen, value, [x + 98, y + 11], COLOUR.text, "right");
  });
  pen.canvas.dispatchEvent(new CustomEvent("shot", { bubbles: true, detail: shot }));
}

function drawRolls(pen: Pen, room: Rect): void {
  const plot = Plot.within(room, [0, 180], [0, 180]);
  const [[left], [right]] = [
    plot.pixel([90 - 90 * threshold.value, 0]),
    plot.pixel([90 + 90 * threshold.value, 0]),
  ];
  pen.fillStyle = `${COLOUR.camera}18`;
  pen.fillRect(left, plot.rect.y, right - left, plot.rect.height);
  plot.axes(pen, ["°", "°"], [45, 90]);
  plot.line(
    pen,
    rolls.value.map((roll, elevation) => [elevation, roll / DEGREE]),
    COLOUR.camera,
    2,
  );
  const elevation = Math.round(Math.abs(shot?.elevation ?? 0) / DEGREE);
  dot(pen, plot.pixel([elevation, (rolls.value[elevation] ?? 0) / DEGREE]), 4.5, COLOUR.accent);
}

function reset(): void {
  call("resetOrbit", {});
  asked.flight = 0;
}

function resetSettings(): void {
  batch(() => {
    [pole.value, threshold.value] = ["roll", INITIAL.threshold];
    [stiffness.value, damping.value] = [INITIAL.stiffness, INITIAL.damping];
  });
}

function OrbitSnippet(): JSX.Element {
  const orbit = Place.camera(liveCamera.value).key("orbit");
  const keys = { pole: pole.value, pole_threshold: threshold.value };
  const spring = { stiffness: stiffness.value, damping: damping.value };
  const changes = orbit.isPresent
    ? [
        ...Object.entries(keys).flatMap(([key, value]) => orbit.key(key).edits(value)),
        ...springChanges(orbit, spring),
      ]
    : orbit.edits({ ...keys, spring });
  const lines = Object.entries({ ...keys, spring }).map(([key, value]) => `${key} = ${toToml(value)}`);
  const about = orbit.isPresent
    ? "The scene's orbit keeps its other keys."
    : "Applied or pasted, it takes the place of the camera's rig.";
  return <Snippet toml={["[orbit]", ...lines].join("\n")} changes={changes} about={about} />;
}

export function OrbitView(): JSX.Element {
  useFrames("move", advance);
  return (
    <main class="view">
      <div class="workspace">
        <Canvas
          class="grab"
          label="A 3D scene. The arrow keys orbit it, and plus and minus zoom."
          draw={drawScene}
          onPress={onPress}
          onKey={onKey}
          onWheel={(_, event) => (asked.zoom *= Math.exp(clamp(event.deltaY, -200, 200) / 800))}
        />
        <div class="toolbar">
          <Button class="primary" label="Fly over the pole" icon={Send} onClick={flyOverPole} />
          <Button label="Reset view" icon={RotateCcw} onClick={reset} />
          <Switch label="Subject walks" state={isWalking} />
          <span class="spacer" />
          <p class="hint">Drag or use the arrow keys to orbit; scroll to zoom.</p>
        </div>
      </div>
      <aside class="panel">
        <Section title="Over the pole">
          <Choice
            label="Pole mode"
            state={pole}
            options={[
              ["roll", "Roll"],
              ["smooth", "Smooth"],
              ["tumble", "Tumble"],
            ]}
          />
          <p class="hint">{POLES[pole.value]}</p>
          <Slider
            label="Threshold"
            value={threshold.value}
            initial={INITIAL.threshold}
            range={[0, 1]}
            onChange={(value) => (threshold.value = value)}
          />
          <p class="hint">Roll against elevation</p>
          <Canvas class="chart" label="The roll at each elevation" draw={drawRolls} />
        </Section>
        <Section title="Spring">
          <Slider
            logarithmic
            label="Stiffness"
            value={stiffness.value}
            initial={INITIAL.stiffness}
            range={[2, 1000]}
            onChange={(value) => (stiffness.value = value)}
          />
          <Slider
            logarithmic
            label="Damping"
            value={damping.value}
            initial={INITIAL.damping}
            range={[1, 100]}
            onChange={(value) => (damping.value = value)}
          />
          <Button label="Reset the settings" icon={RotateCcw} onClick={resetSettings} />
          <OrbitSnippet />
        </Section>
      </aside>
    </main>
  );
}

// Edits a curve by its keys.

import { Plus, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { clipped, COLOUR, grip, type Pen, type Rect } from "../../draw/paint";
import { Plot } from "../../draw/plot";
import { call } from "../../engine/engine";
import type { Key, Value } from "../../engine/types";
import { clamp, roundStep, snap, type Vec2 } from "../../math";
import type { Place } from "../../state/place";
import { arrowOf, Canvas, type Drag } from "../../ui/canvas";
import { Button } from "../../ui/controls";
import { NumberInput } from "../../ui/inputs";

const SAMPLES = 120;
const TIME_STEP = 0.01;
const SHAPES = { linear: [], eased: ["eased"], slope: [0] } as const;

function extent(keys: Key[], least: number): [Vec2, Vec2] {
  const values = keys.map(([, value]) => value);
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const margin = 0.2 * (high - low || Math.abs(high) || 1);
  return [
    [0, 1.15 * (keys.at(-1)?.[0] || 1)],
    [Math.max(low - margin, least), high + margin],
  ];
}

export function CurveEditor({
  place,
  label,
  step,
}: {
  place: Place;
  label: string;
  step: number;
}): JSX.Element {
  const keys = place.value as Key[];
  const { range } = place.field;
  const [wanted, choose] = useState(0);
  // The axes hold still under a drag.
  const [held, hold] = useState<[Vec2, Vec2] | null>(null);
  const plot = useRef<Plot | null>(null);
  const latest = useRef(place);
  latest.current = place;

  const chosen = Math.min(wanted, keys.length - 1);
  const [time, value, slope] = keys[chosen] ?? [0, 0];
  const [times, values] = held ?? extent(keys, range[0]);
  const samples = useMemo(
    () => call("sampleCurve", { keys, seconds: times[1], count: SAMPLES }),
    [keys, times[1]],
  );

  const moveKey = (index: number, [t, v]: Vec2, gesture?: object): void => {
    const all = latest.current.value as Key[];
    const [earliest, last] = [
      (all[index - 1]?.[0] ?? -TIME_STEP) + TIME_STEP,
      (all[index + 1]?.[0] ?? 1e6) - TIME_STEP,
    ];
    const [own = 0, , ...rest] = all[index] ?? [];
    const when = t === own || earliest > last ? own : snap(clamp(t, earliest, last), 1e-6);
    latest.current.item(index).set([when, clamp(v, ...range), ...rest] as Value, gesture);
  };

  const addKey = (wish: number, height?: number): void => {
    const t = snap(Math.max(wish, 0), TIME_STEP);
    if (keys.some(([other]) => other === t)) return;
    const onCurve = call("sampleCurve", { keys, seconds: t, count: 1 })[1] ?? 0;
    const index = keys.filter(([other]) => other < t).length;
    if (
      place.set(keys.toSpliced(index, 0, [t, clamp(snap(height ?? onCurve, step / 10), ...range)]) as Value)
    )
      choose(index);
  };
  const addNext = (): void => addKey((time + (keys[chosen + 1]?.[0] ?? time + 1)) / 2);
  const removeKey = (): void => void (keys.length > 1 && place.item(chosen).set(undefined));

  const keyAt = ([x, y]: Vec2): number =>
    keys.findIndex(([t, v]) => {
      const at = plot.current?.pixel([t, v]);
      return at && Math.hypot(at[0] - x, at[1] - y) < 9;
    });

  const onPress = (at: Vec2): Drag | undefined => {
    const [index, axes] = [keyAt(at), plot.current];
    if (index < 0 || !axes) return;
    choose(index);
    hold([times, values]);
    const fineness = roundStep((values[1] - values[0]) / 200);
    const drag: Drag = {
      move: (to) => {
        const [t, v] = axes.value(to);
        moveKey(index, [snap(t, TIME_STEP), snap(v, fineness)], drag);
      },
      end: () => hold(null),
    };
    return drag;
  };

  const onKey = (event: KeyboardEvent): boolean => {
    const arrow = arrowOf(event);
    if (arrow) moveKey(chosen, [time + 5 * TIME_STEP * arrow[0], snap(value + step * arrow[1], 1e-6)]);
    else if (event.key === "[" || event.key === "]")
      choose((chosen + keys.length + (event.key === "]" ? 1 : -1)) % keys.length);
    else if (event.key === "Enter") addNext();
    else if (event.key === "Delete" || event.key === "Backspace") void (event.repeat || removeKey());
    else return false;
    return true;
  };

  const draw = (pen: Pen, room: Rect): void => {
    const axes = (plot.current = Plot.within(room, times, values));
    axes.axes(pen, [" s", ""]);
    clipped(pen, { ...axes.rect, y: 0, height: axes.rect.y + axes.rect.height + 2 }, () => {
      axes.line(
        pen,
        samples.map((sample, index) => [(index * times[1]) / SAMPLES, sample]),
        COLOUR.accent,
        2,
      );
    });
    keys.forEach(([t, v], index) => grip(pen, axes.pixel([t, v]), COLOUR.accent, index === chosen));
  };

  return (
    <div class="curve">
      <Canvas
        class="chart"
        label={`${label} curve. Square brackets choose a key, the arrow keys move it, Enter adds one and Delete removes it.`}
        draw={draw}
        onPress={onPress}
        onHover={(at) => (keyAt(at) < 0 ? "default" : "move")}
        onDoubleClick={(at) => plot.current && keyAt(at) < 0 && addKey(...plot.current.value(at))}
        onKey={onKey}
      />
      <div class="inputs">
        <span class="hint">At</span>
        <NumberInput
          label="Key time"
          value={time}
          range={[0, 1e6]}
          step={TIME_STEP}
          onChange={(t = time, gesture) => moveKey(chosen, [t, value], gesture)}
        />
        <span class="hint">s:</span>
        <NumberInput
          label="Key value"
          value={value}
          range={range}
          step={step}
          onChange={(v = value, gesture) => place.item(chosen).item(1).set(v, gesture)}
        />
        <select
          aria-label="Key shape"
          value={slope === undefined ? "linear" : slope === "eased" ? "eased" : "slope"}
          onChange={(event) =>
            place.item(chosen).set([time, value, ...SHAPES[event.currentTarget.value as keyof typeof SHAPES]])
          }
        >
          {Object.keys(SHAPES).map((shape) => (
            <option key={shape} value={shape}>
              {shape}
            </option>
          ))}
        </select>
        {typeof slope === "number" && (
          <NumberInput
            label="Key slope"
            value={slope}
            range={[-1e9, 1e9]}
            step={step}
            onChange={(v = 0, gesture) => place.item(chosen).item(2).set(v, gesture)}
          />
        )}
        <Button compact label="Add key" icon={Plus} onClick={addNext} />
        <Button
          compact
          removes
          label="Remove key"
          icon={Trash2}
          disabled={keys.length < 2}
          onClick={removeKey}
        />
      </div>
    </div>
  );
}

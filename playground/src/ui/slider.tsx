import type { JSX } from "preact";
import { roundStep, snap, type Vec2 } from "../math";
import { notice } from "../state/notice";
import { NumberInput } from "./inputs";

const DIGITS = [1, 1.2, 1.4, 1.6, 1.8, 2, 2.5, 3, 3.2, 3.5, 4, 4.5, 5, 6, 7, 8, 9];

interface Props {
  label: string;
  value: number;
  /** What emptying its field gives. */
  initial: number;
  range: Vec2;
  unit?: string;
  logarithmic?: boolean;
  onChange: (value: number) => void;
}

function stopsOf([low, high]: Vec2, logarithmic?: boolean): number[] {
  if (!logarithmic)
    return Array.from({ length: 101 }, (_, share) => snap(low + ((high - low) * share) / 100, 1e-6));
  const all = [-2, -1, 0, 1, 2, 3, 4].flatMap((power) =>
    DIGITS.map((digit) => snap(digit * 10 ** power, 1e-6)),
  );
  return all.filter((stop) => stop >= low && stop <= high);
}

/** It slides over round values, and takes any that is typed. */
export function Slider({ label, value, initial, range, unit, logarithmic, onChange }: Props): JSX.Element {
  const stops = stopsOf(range, logarithmic);
  const misses = stops.map((stop) => Math.abs(stop - value));
  const enter = (typed = initial): void => {
    if (typed >= range[0] && typed <= range[1]) onChange(typed);
    else
      notice.value = {
        title: `${label} was not changed`,
        detail: `It goes from ${range[0]} to ${range[1]}.`,
      };
  };
  return (
    <div class="slider">
      <span>
        {label} <small>{unit}</small>
      </span>
      <NumberInput
        label={label}
        value={value}
        fallback={initial}
        range={range}
        step={logarithmic ? roundStep(value / 50) : 0.01}
        onChange={enter}
      />
      <input
        type="range"
        aria-label={`${label} slider`}
        aria-valuetext={`${value}${unit ?? ""}`}
        min={0}
        max={stops.length - 1}
        value={misses.indexOf(Math.min(...misses))}
        onInput={(event) => onChange(stops[event.currentTarget.valueAsNumber] ?? value)}
      />
    </div>
  );
}

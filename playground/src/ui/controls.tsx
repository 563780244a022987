// The page's buttons and switches, all on native elements.

import type { Signal } from "@preact/signals";
import type { IconNode } from "lucide";
import { type ComponentChildren, h, type JSX } from "preact";
import { useId } from "preact/hooks";

export function Icon({ shape }: { shape: IconNode }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

/** In milliseconds. */
const DOUBLE_CLICK = 500;
let lastRemoval: MouseEvent | undefined;

/** A browser may count afresh when another button has come under the pointer. */
function isSecondClick(click: MouseEvent): boolean {
  const last = lastRemoval;
  lastRemoval = click;
  const isAgain =
    last &&
    click.timeStamp - last.timeStamp < DOUBLE_CLICK &&
    Math.hypot(click.x - last.x, click.y - last.y) < 4;
  return click.detail > 1 || (click.detail === 1 && isAgain === true);
}

interface ButtonProps {
  label: string;
  icon?: IconNode;
  /** Shows the icon alone. */
  compact?: boolean;
  hint?: string;
  class?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** It removes something, so a double click or a held key counts once, even if another takes its place. */
  removes?: boolean;
  onClick: (event: MouseEvent) => void;
}

export function Button({
  label,
  icon,
  compact,
  hint,
  disabled,
  pressed,
  removes,
  onClick,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`${compact ? "compact" : ""} ${rest.class ?? ""}`}
      aria-label={label}
      aria-pressed={pressed}
      title={hint ?? (compact ? label : undefined)}
      disabled={disabled}
      onKeyDown={(event) => removes && event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={(event) => (removes && isSecondClick(event)) || onClick(event)}
    >
      {icon && <Icon shape={icon} />}
      {!compact && label}
    </button>
  );
}

export function Switch({
  label,
  state,
  hint,
}: {
  label: string;
  state: Signal<boolean>;
  hint?: string;
}): JSX.Element {
  return (
    <label class="switch" title={hint}>
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={state.value}
        onChange={(event) => (state.value = event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  state: Signal<T>;
  options: [value: T, label: string][];
}

export function Choice<T>({ label, state, options }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([value, text]) => (
        <label key={text}>
          <input
            type="radio"
            name={name}
            checked={state.value === value}
            onChange={() => (state.value = value)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="section" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Legend({ entries }: { entries: { label: string; colour: string }[] }): JSX.Element {
  return (
    <ul class="legend">
      {entries.map(({ label, colour }) => (
        <li key={label}>
          <i style={{ background: colour }} />
          {label}
        </li>
      ))}
    </ul>
  );
}

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  options: string[];
  /** The text of an option that stands for none. */
  none?: string;
  text?: (option: string) => string;
  onChange: (option: string) => void;
}

/** A browser changes a closed menu at each arrow or letter. Here those only browse, and Enter chooses. */
export function Menu({ label, value, options, none, text = String, onChange }: Props): JSX.Element {
  const [browsed, browse] = useState<string | null>(null);
  const isKeyDown = useRef(false);
  const choose = (menu: HTMLSelectElement): void => {
    const option = menu.value;
    // If the edit is refused, nothing is drawn again.
    menu.value = value;
    browse(null);
    if (option !== value) onChange(option);
  };
  return (
    <select
      aria-label={label}
      class={browsed === null ? undefined : "browsing"}
      title={browsed === null ? undefined : "Press Enter to choose it"}
      value={browsed ?? value}
      onKeyDown={(event) => {
        if (event.key === "Escape" || event.key === "Tab") browse(null);
        else if (event.key !== "Enter") isKeyDown.current = true;
        else if (browsed !== null) {
          event.preventDefault();
          choose(event.currentTarget);
        }
        setTimeout(() => (isKeyDown.current = false));
      }}
      onPointerDown={() => browse(null)}
      onBlur={() => browse(null)}
      onChange={({ currentTarget }) =>
        isKeyDown.current ? browse(currentTarget.value) : choose(currentTarget)
      }
    >
      {none !== undefined && <option value="">{none}</option>}
      {options.map((option) => (
        <option key={option} value={option}>
          {text(option)}
        </option>
      ))}
    </select>
  );
}

// Inputs for a text and for a number, which hold what is being typed until it is entered.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { UNBOUNDED } from "../engine/types";
import { clamp, snap, type Vec2 } from "../math";
import { notice } from "../state/notice";

interface TextProps {
  label: string;
  text: string;
  onEnter: (text: string) => void;
  attributes?: JSX.IntrinsicElements["input"];
}

export function TextInput({ label, text, onEnter, attributes }: TextProps): JSX.Element {
  const typed = useSignal<string | null>(null);
  const enter = (): void => {
    const entered = typed.value;
    typed.value = null;
    if (entered !== null && entered !== text) onEnter(entered);
  };
  return (
    <input
      {...(attributes as object)}
      type="text"
      aria-label={label}
      spellcheck={false}
      value={typed.value ?? text}
      onInput={(event) => (typed.value = event.currentTarget.value)}
      onBlur={enter}
      onKeyDownCapture={(event) => {
        const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
        if (event.key === "Enter") enter();
        else if (["Escape", "ArrowUp", "ArrowDown"].includes(event.key)) typed.value = null;
        else if (isUndo && typed.value !== null) {
          // The browser's own undo would go on into other fields. What has been entered is the page's to undo.
          event.preventDefault();
          event.stopPropagation();
          typed.value = null;
        }
      }}
    />
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  fallback?: number;
  range: Vec2;
  step: number;
  /** An emptied input gives `undefined`. */
  onChange: (value: number | undefined, gesture?: object) => void;
}

const PIXELS_PER_STEP = 4;

function written(value: number | undefined): string {
  if (value === undefined) return "";
  return Math.abs(value) >= UNBOUNDED ? `${value < 0 ? "-" : ""}inf` : String(value);
}

/** A number, nothing for an empty text, or what is wrong with it. */
function read(text: string): number | undefined | string {
  const plain = text.trim().replace("−", "-").replace(/inf$/, "Infinity");
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain))
    return `"${text}" could be two numbers. Write ${plain.replace(",", "")} or ${plain.replace(",", ".")}.`;
  const number = /^[+-]?0[box]/i.test(plain) ? NaN : Number(plain.replace(",", "."));
  return plain === "" ? undefined : Number.isNaN(number) ? `"${text}" is not a number.` : number;
}

/** It can be typed in, stepped with the up and down keys, or dragged sideways. */
export function NumberInput({ label, value, fallback, range, step, onChange }: NumberProps): JSX.Element {
  const drag = useRef<{ x: number; from: number; hasMoved: boolean } | null>(null);
  const known = value ?? fallback ?? 0;
  const start = Math.abs(known) >= UNBOUNDED ? 0 : known;
  const stepped = (from: number, steps: number): number => clamp(snap(from + steps * step, step), ...range);

  const onEnter = (text: string): void => {
    const number = read(text);
    if (typeof number === "string") notice.value = { title: `${label} was not changed`, detail: number };
    else onChange(number);
  };

  const attributes: TextProps["attributes"] = {
    class: "number",
    inputMode: "decimal",
    placeholder: written(fallback),
    onKeyDown: (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      onChange(stepped(start, (event.key === "ArrowUp" ? 1 : -1) * (event.shiftKey ? 10 : 1)));
    },
    onPointerDown: (event) => {
      if (event.currentTarget === document.activeElement || event.pointerType !== "mouse") return;
      event.preventDefault();
      event.currentTarget.setPointerCapture(event.pointerId);
      drag.current = { x: event.clientX, from: start, hasMoved: false };
    },
    onPointerMove: ({ clientX }) => {
      const held = drag.current;
      const steps = held ? Math.trunc((clientX - held.x) / PIXELS_PER_STEP) : 0;
      if (!held || !(held.hasMoved ||= steps !== 0)) return;
      onChange(stepped(held.from, steps), held);
    },
    onLostPointerCapture: ({ currentTarget }) => {
      if (drag.current?.hasMoved === false) {
        currentTarget.focus();
        currentTarget.select();
      }
      drag.current = null;
    },
  };
  return <TextInput label={label} text={written(value)} onEnter={onEnter} attributes={attributes} />;
}

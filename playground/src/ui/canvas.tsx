import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FONT, type Pen, type Rect } from "../draw/paint";
import type { Vec2 } from "../math";
import { useFrames } from "./frames";

/** In pixels: how near a pointer has to be to take hold of something. */
export const REACH = 7;

/** Follows the pointer until it is let go. */
export interface Drag {
  move: (at: Vec2, event: PointerEvent) => void;
  end?: () => void;
}

interface Props {
  label: string;
  class?: string;
  draw: (pen: Pen, room: Rect) => void;
  onPress?: (at: Vec2, event: PointerEvent) => Drag | undefined;
  /** Gives the cursor to show there. */
  onHover?: (at: Vec2) => string;
  onWheel?: (at: Vec2, event: WheelEvent) => void;
  onDoubleClick?: (at: Vec2) => void;
  /** Says whether it has used the key. */
  onKey?: (event: KeyboardEvent) => boolean;
}

function pointOf({ offsetX, offsetY }: MouseEvent): Vec2 {
  return [offsetX, offsetY];
}

/** A canvas that fills its box, is sharp on any screen, and is drawn in every frame. */
export function Canvas({
  label,
  draw,
  onPress,
  onHover,
  onWheel,
  onDoubleClick,
  onKey,
  ...rest
}: Props): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const room = useRef<Rect>({ x: 0, y: 0, width: 0, height: 0 });
  const drag = useRef<Drag | undefined>(undefined);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry)
        room.current = { x: 0, y: 0, width: entry.contentRect.width, height: entry.contentRect.height };
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  useFrames("draw", () => {
    const pen = element.current?.getContext("2d");
    const ratio = Math.min(devicePixelRatio, 2);
    const [width, height] = [Math.round(room.current.width * ratio), Math.round(room.current.height * ratio)];
    if (!pen || width < 8 || height < 8) return;
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    pen.clearRect(0, 0, width, height);
    Object.assign(pen, { font: FONT, textBaseline: "middle", lineJoin: "round" });
    draw(pen, room.current);
  });

  return (
    <div class={`canvas ${rest.class ?? ""}`}>
      <canvas
        ref={element}
        role={onKey ? "application" : "img"}
        aria-label={label}
        tabIndex={onKey ? 0 : undefined}
        onPointerDown={(event) => {
          if (event.button > 1) return;
          // What was typed belongs to the selection as it was before this press.
          if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
          drag.current = onPress?.(pointOf(event), event);
          if (drag.current) event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={(event) => {
          if (drag.current) drag.current.move(pointOf(event), event);
          else if (onHover) event.currentTarget.style.cursor = onHover(pointOf(event));
        }}
        onLostPointerCapture={() => {
          drag.current?.end?.();
          drag.current = undefined;
        }}
        onDblClick={(event) => onDoubleClick?.(pointOf(event))}
        onWheel={
          onWheel &&
          ((event) => {
            event.preventDefault();
            onWheel(pointOf(event), event);
          })
        }
        onKeyDown={(event) => {
          if (!event.ctrlKey && !event.metaKey && onKey?.(event)) event.preventDefault();
        }}
      />
    </div>
  );
}

const ARROWS: Record<string, Vec2 | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

/** Right and up, if the key is an arrow. */
export function arrowOf({ key }: KeyboardEvent): Vec2 | undefined {
  return ARROWS[key];
}

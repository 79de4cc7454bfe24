import {
  useEffect,
  useRef,
  useState,
  type ComponentProps,
  type PointerEvent,
  type RefObject,
} from 'react';
import type { Box } from './layout';

interface View {
  x: number;
  y: number;
  scale: number;
}
export interface Camera {
  view: View;
  zoom: (factor: number) => void;
  fit: (box: Box) => void;
  /** Pans by as little as shows each box in turn, at a size that can be read. */
  reveal: (boxes: Box[]) => void;
  shift: (x: number, y: number) => void;
  handlers: ComponentProps<'div'>;
}

const READABLE = 0.75;
const [MARGIN, SMALLEST, LARGEST, DRAG] = [16, 0.05, 2, 4];

function zoomed(view: View, factor: number, x: number, y: number): View {
  const scale = Math.max(SMALLEST, Math.min(LARGEST, view.scale * factor));
  return {
    scale,
    x: x - ((x - view.x) * scale) / view.scale,
    y: y - ((y - view.y) * scale) / view.scale,
  };
}

const within = (offset: number, start: number, length: number, room: number): number =>
  Math.max(MARGIN - start, Math.min(offset, room - MARGIN - start - length));

/** Pan by a drag, and zoom by the wheel or a pinch. */
export function useCamera(frame: RefObject<HTMLElement | null>): Camera {
  const [view, setView] = useState<View>({ x: 0, y: 0, scale: 1 });
  const pointers = useRef(new Map<number, { x: number; y: number }>());
  const room = (): DOMRect => frame.current?.getBoundingClientRect() ?? new DOMRect();

  useEffect(() => {
    const [element, leaving] = [frame.current, new AbortController()];
    // React's wheel listeners are passive, and could not keep the page still.
    element?.addEventListener(
      'wheel',
      (event) => {
        event.preventDefault();
        const { left, top } = element.getBoundingClientRect();
        const factor =
          2 ** (-event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.002));
        setView((old) => zoomed(old, factor, event.clientX - left, event.clientY - top));
      },
      { passive: false, signal: leaving.signal },
    );
    return () => leaving.abort();
  }, [frame]);

  function onPointerMove({
    pointerId,
    clientX: x,
    clientY: y,
    currentTarget,
    buttons,
  }: PointerEvent): void {
    if (buttons === 0) pointers.current.delete(pointerId);
    const last = pointers.current.get(pointerId);
    if (!last) return;
    // Capturing takes the click from a card, so it waits until this is surely a drag.
    if (!currentTarget.hasPointerCapture(pointerId) && Math.hypot(x - last.x, y - last.y) < DRAG)
      return;
    currentTarget.setPointerCapture(pointerId);
    pointers.current.set(pointerId, { x, y });
    const [other, { left, top }] = [
      [...pointers.current].find(([id]) => id !== pointerId)?.[1],
      room(),
    ];
    setView((old) =>
      other
        ? zoomed(
            old,
            Math.hypot(x - other.x, y - other.y) /
              (Math.hypot(last.x - other.x, last.y - other.y) || 1),
            other.x - left,
            other.y - top,
          )
        : { ...old, x: old.x + x - last.x, y: old.y + y - last.y },
    );
  }
  const release = ({ pointerId }: PointerEvent): void => void pointers.current.delete(pointerId);

  return {
    view,
    zoom: (factor) => setView((old) => zoomed(old, factor, room().width / 2, room().height / 2)),
    shift: (x, y) =>
      setView((old) => ({ ...old, x: old.x + x * old.scale, y: old.y + y * old.scale })),
    fit(box) {
      const { width, height } = room();
      const scale = Math.max(
        SMALLEST,
        Math.min(1, (width - 2 * MARGIN) / box.width, (height - 2 * MARGIN) / box.height),
      );
      setView({
        scale,
        x: Math.max(MARGIN, (width - box.width * scale) / 2) - box.x * scale,
        y: height / 2 - (box.y + box.height / 2) * scale,
      });
    },
    reveal(boxes) {
      const { width, height } = room();
      setView((old) =>
        boxes.reduce(
          ({ x, y, scale }, box) => ({
            scale,
            x: within(x, box.x * scale, box.width * scale, width),
            y: within(y, box.y * scale, box.height * scale, height),
          }),
          zoomed(old, Math.max(1, READABLE / old.scale), width / 2, height / 2),
        ),
      );
    },
    handlers: {
      onPointerDown: ({ pointerId, clientX: x, clientY: y, button }) => {
        if (button === 0) pointers.current.set(pointerId, { x, y });
      },
      onPointerMove,
      onPointerUp: release,
      onPointerCancel: release,
    },
  };
}

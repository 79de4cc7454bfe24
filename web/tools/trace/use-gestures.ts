import { useEffect, useEffectEvent, type RefObject } from 'react';
import { panned, zoomed, type ChangeSpan } from './span';

export interface Point {
  x: number;
  y: number;
}

interface Handlers {
  length: number;
  onSpan: ChangeSpan;
  onPoint: (point?: Point) => void;
  onClick: (point: Point) => void;
  /** Zoom to the chosen slice. */
  onFit: () => void;
}

const ZOOMS: Record<string, number> = {
  w: 0.7,
  '+': 0.7,
  '=': 0.7,
  s: 1 / 0.7,
  '-': 1 / 0.7,
  0: Infinity,
};
const PANS: Record<string, number> = { a: -0.15, arrowleft: -0.15, d: 0.15, arrowright: 0.15 };
/** A press that moves no further is a click. */
const STILL = 4;

/** The wheel, the pointer and the keys, on the chart's scrolling box. */
export function useGestures(box: RefObject<HTMLElement | null>, handlers: Handlers): void {
  const latest = useEffectEvent(() => handlers);
  useEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const leaving = new AbortController();
    // React's own wheel listener is passive, and so could not keep the page still.
    const options = { signal: leaving.signal, passive: false };
    let press: { last: Point; moved: boolean } | undefined;
    const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };

    element.addEventListener(
      'wheel',
      (event) => {
        event.preventDefault();
        const { length, onSpan } = latest();
        const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
        const [x, y, width] = [event.deltaX * unit, event.deltaY * unit, element.clientWidth];
        const pivot = pointOf(event).x / width;
        // Some systems turn the wheel sideways while Shift is down.
        if (event.shiftKey) element.scrollTop += y || x;
        else if (Math.abs(x) > Math.abs(y)) onSpan((span) => panned(span, x / width));
        else
          onSpan((span) => zoomed(span, Math.exp(y / (event.ctrlKey ? 100 : 400)), length, pivot));
      },
      options,
    );

    element.addEventListener(
      'pointerdown',
      (event) => {
        if (event.button !== 0 || !(event.target instanceof HTMLCanvasElement)) return;
        event.target.setPointerCapture(event.pointerId);
        press = { last: pointOf(event), moved: false };
      },
      options,
    );
    element.addEventListener(
      'pointermove',
      (event) => {
        const point = pointOf(event);
        latest().onPoint(press ? undefined : point);
        if (!press) return;
        const [x, y] = [press.last.x - point.x, press.last.y - point.y];
        if (!press.moved && Math.hypot(x, y) <= STILL) return;
        press = { last: point, moved: true };
        element.scrollTop += y;
        latest().onSpan((span) => panned(span, x / element.clientWidth));
      },
      options,
    );
    element.addEventListener(
      'pointerup',
      () => press?.moved === false && latest().onClick(press.last),
      options,
    );
    element.addEventListener('lostpointercapture', () => (press = undefined), options);
    element.addEventListener('pointerleave', () => latest().onPoint(undefined), options);

    element.addEventListener(
      'keydown',
      (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const { length, onSpan, onFit } = latest();
        const key = event.key.toLowerCase();
        const [zoom, pan] = [ZOOMS[key], PANS[key]];
        if (zoom) onSpan((span) => zoomed(span, zoom, length));
        else if (pan) onSpan((span) => panned(span, pan));
        else if (key === 'f') onFit();
        else return;
        event.preventDefault();
        event.stopPropagation();
      },
      options,
    );
    return () => leaving.abort();
  }, [box]);
}

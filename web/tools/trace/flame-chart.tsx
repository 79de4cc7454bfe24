import clsx from 'clsx';
import { ChevronDown, ChevronRight } from 'lucide-react';
import {
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import { flushSync } from 'react-dom';
import type { Thread, Trace } from '../../../src/formats/trace/read';
import type { Matches } from '../../../src/formats/trace/search';
import { sliceAt, sliceIn, type Slice } from '../../../src/formats/trace/slices';
import { HEADING, ROW, bandsBetween, bandsOf, rowAt, slicesOfRow, topOfRow } from './layout';
import { paint } from './paint';
import { across, ticksOf, time, type ChangeSpan, type Span } from './span';
import { useGestures, type Point } from './use-gestures';

export interface ChartHandle {
  /** Unfolds its thread, and scrolls to its row. */
  reveal: (slice: Slice) => void;
}

interface Props {
  ref: Ref<ChartHandle>;
  trace: Trace;
  length: number;
  span: Span;
  matches?: Matches;
  chosen?: Slice;
  /** A time to draw a line at. */
  mark?: number;
  onSpan: ChangeSpan;
  onChoose: (slice?: number) => void;
  onFit: () => void;
}

function Tip({
  slice,
  at: { x, y },
  width,
  height,
}: {
  slice: Slice;
  at: Point;
  width: number;
  height: number;
}): ReactNode {
  return (
    <p
      role="tooltip"
      className="pointer-events-none absolute max-w-[45%] truncate rounded-md border bg-card px-2 py-1 shadow-md"
      style={{
        ...(x < width / 2 ? { left: x + 12 } : { right: width - x + 12 }),
        top: y < height - 48 ? y + 14 : y - 34,
      }}
    >
      <strong>{time(slice.total)}</strong>{' '}
      <span className="text-soft">(self {time(slice.self)})</span> {slice.name}
    </p>
  );
}

export function FlameChart({
  ref,
  trace,
  length,
  span,
  matches,
  chosen,
  mark,
  onSpan,
  onChoose,
  onFit,
}: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = useRef<string[]>([]);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const [top, setTop] = useState(0);
  const [folded, setFolded] = useState<ReadonlySet<Thread>>(new Set());
  const [pointer, setPointer] = useState<Point>();
  const bands = useMemo(() => bandsOf(trace.threads, folded), [trace, folded]);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (canvas.current && width > 0)
      paint(canvas.current, {
        trace,
        bands,
        span,
        matches,
        colours: colours.current,
        top,
        width,
        height,
      });
  }, [trace, bands, span, matches, top, width, height]);

  function fold(thread: Thread, wanted: boolean): void {
    setFolded(
      new Set(wanted ? [...folded, thread] : [...folded].filter((each) => each !== thread)),
    );
  }
  useImperativeHandle(ref, () => ({
    reveal({ thread, row }) {
      if (row > 0 && folded.has(thread)) flushSync(() => fold(thread, false));
      const band = bands.find((each) => each.thread === thread);
      const y = band ? topOfRow(band, row) : 0;
      if (y < top || y + ROW > top + height) box.current?.scrollTo({ top: y - height / 3 });
    },
  }));

  function sliceUnder({ x, y }: Point): number | undefined {
    const [band] = bandsBetween(bands, top + y, top + y);
    const row = band ? rowAt(band, top + y) : -1;
    if (!band || row < 0 || row >= band.rows) return undefined;
    const pixel = span.width / width;
    return sliceAt(trace.slices, slicesOfRow(band, row), span.from + x * pixel, 3 * pixel);
  }
  useGestures(box, {
    length,
    onSpan,
    onFit,
    onPoint: setPointer,
    onClick: (point) => onChoose(sliceUnder(point)),
  });

  const xOf = (at: number): number => Math.max(-4, Math.min(width + 4, width * across(span, at)));
  const ticks = ticksOf(span, Math.max(2, width / 140));
  const shown = bandsBetween(bands, top, top + height);
  const chosenBand = shown.find(
    ({ thread, rows }) => thread === chosen?.thread && chosen.row < rows,
  );
  const hovered = pointer && sliceUnder(pointer);
  return (
    <div className="text-xs select-none">
      <div aria-hidden className="relative h-5 overflow-hidden border-t text-soft tabular-nums">
        {ticks.map(({ at, label }) => (
          <span
            key={at}
            className="absolute border-s ps-1 leading-5 whitespace-nowrap"
            style={{ left: xOf(at) }}
          >
            {label}
          </span>
        ))}
      </div>
      <div
        ref={box}
        role="application"
        aria-label="Flame chart"
        aria-describedby="chart-keys"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it takes keys
        tabIndex={0}
        className={clsx(
          'min-h-56 resize-y overflow-x-hidden overflow-y-scroll -outline-offset-2!',
          trace.screenshots.length > 0 ? 'h-[calc(100dvh-41rem)]' : 'h-[calc(100dvh-37.5rem)]',
        )}
        onScroll={({ currentTarget }) => setTop(currentTarget.scrollTop)}
      >
        <div style={{ height: bands.at(-1)?.bottom }}>
          <div className="sticky top-0 overflow-clip" style={{ height }}>
            {ticks.map(({ at }) => (
              <span
                key={at}
                className="absolute inset-y-0 border-s border-line/60"
                style={{ left: xOf(at) }}
              />
            ))}
            <canvas
              ref={canvas}
              className="absolute size-full cursor-grab touch-none active:cursor-grabbing"
            />
            {shown.map(({ thread, top: y }) => (
              <button
                key={thread.rows[0]}
                type="button"
                aria-expanded={!folded.has(thread)}
                className="absolute inset-x-0 flex items-center gap-1.5 border-t bg-well px-2 whitespace-nowrap -outline-offset-2!"
                style={{ top: y - top, height: HEADING - 2 }}
                onClick={() => fold(thread, !folded.has(thread))}
              >
                {folded.has(thread) ? (
                  <ChevronRight className="size-3.5 shrink-0" />
                ) : (
                  <ChevronDown className="size-3.5 shrink-0" />
                )}
                <strong className="font-semibold">{thread.name}</strong>{' '}
                <span className="truncate text-soft">{thread.process}</span>
              </button>
            ))}
            {chosen && chosenBand && (
              <span
                className="pointer-events-none absolute outline-2 outline-ink"
                style={{
                  left: xOf(chosen.start),
                  width: Math.max(1, xOf(chosen.start + chosen.total) - xOf(chosen.start) - 1),
                  top: topOfRow(chosenBand, chosen.row) - top,
                  height: ROW - 1,
                }}
              />
            )}
            {mark !== undefined && (
              <span
                className="pointer-events-none absolute inset-y-0 w-0.5 bg-accent"
                style={{ left: xOf(mark) - 1 }}
              />
            )}
            {pointer && hovered !== undefined && (
              <Tip slice={sliceIn(trace, hovered)} at={pointer} width={width} height={height} />
            )}
          </div>
        </div>
      </div>
    </div>
  );
}

import type { Remote } from 'comlink';
import { Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { count } from '../../../src/core/text';
import type { Trace } from '../../../src/formats/trace/read';
import type { Matches } from '../../../src/formats/trace/search';
import { sliceIn } from '../../../src/formats/trace/slices';
import { Notes } from '../../kit/files/file-gate';
import { IconButton } from '../../kit/ui/button';
import { ScreenshotDetail, SliceDetail } from './details';
import { Filmstrip } from './filmstrip';
import { Finder } from './finder';
import { FlameChart, type ChartHandle } from './flame-chart';
import { Overview } from './overview';
import { around, moment, within, zoomed, type ChangeSpan, type Span } from './span';
import { Tables } from './tables';
import type { TraceWorker } from './worker';

export function TraceView({
  trace,
  worker,
}: {
  trace: Trace;
  worker: Remote<TraceWorker>;
}): ReactNode {
  const { screenshots, threads } = trace;
  const length = Math.max(1, trace.length);
  const [span, setSpan] = useState<Span>({ from: 0, width: length });
  const [chosen, setChosen] = useState<{ slice?: number; screenshot?: number }>({});
  const [matches, setMatches] = useState<Matches>();
  const chart = useRef<ChartHandle>(null);
  const slice = chosen.slice === undefined ? undefined : sliceIn(trace, chosen.slice);

  const onSpan = useCallback<ChangeSpan>(
    (change) => setSpan((old) => within(length, change(old))),
    [length],
  );
  const goTo = useCallback(
    (index: number) => {
      const wanted = sliceIn(trace, index);
      const { start, total } = wanted;
      setChosen({ slice: index });
      chart.current?.reveal(wanted);
      // The chart stays still if the slice is plain to see already.
      onSpan((old) =>
        start >= old.from && start + total <= old.from + old.width && total > old.width / 50
          ? old
          : around(start, total),
      );
    },
    [trace, onSpan],
  );
  function fit(): void {
    if (!slice) return;
    chart.current?.reveal(slice);
    onSpan(() => around(slice.start, slice.total));
  }
  const zoomBy = (factor: number) => (): void => onSpan((old) => zoomed(old, factor, length));
  const chooseScreenshot = (screenshot: number): void => setChosen({ screenshot });
  const whole = span.width === length;

  const counts = (
    <p>
      {count(trace.events, 'event')} · {count(trace.finished, 'slice')} ·{' '}
      {count(threads.length, 'thread')}
      {trace.otherKinds > 0 && (
        <span title="Instant, async, flow, counter and sample events">
          {' '}
          · {count(trace.otherKinds, 'other event')} not drawn
        </span>
      )}
    </p>
  );
  if (threads.length === 0 && screenshots.length === 0)
    return (
      <>
        <Notes of={trace.notes} />
        <div className="panel empty">
          <p className="font-semibold text-ink">This trace has no slices to draw.</p>
          {counts}
          <p>
            Record it again with a category that times work, such as devtools.timeline or toplevel.
          </p>
        </div>
      </>
    );
  return (
    <>
      <Notes of={trace.notes} />
      <div className="panel overflow-hidden">
        <div className="list-tools">
          <Finder
            worker={worker}
            matches={matches}
            chosen={chosen.slice}
            onMatches={setMatches}
            onChoose={goTo}
          />
          <span role="group" aria-label="Time in view" className="text-soft tabular-nums">
            {moment(span.from, span.width / 100)} to{' '}
            {moment(span.from + span.width, span.width / 100)}
          </span>
          <span className="flex">
            <IconButton label="Zoom in" onClick={zoomBy(0.5)}>
              <ZoomIn />
            </IconButton>
            <IconButton label="Zoom out" disabled={whole} onClick={zoomBy(2)}>
              <ZoomOut />
            </IconButton>
            <IconButton label="Show it all" disabled={whole} onClick={zoomBy(Infinity)}>
              <Maximize2 />
            </IconButton>
          </span>
        </div>
        <Overview trace={trace} length={length} span={span} onSpan={onSpan} />
        {screenshots.length > 0 && (
          <Filmstrip
            screenshots={screenshots}
            span={span}
            chosen={chosen.screenshot}
            onChoose={chooseScreenshot}
          />
        )}
        <FlameChart
          ref={chart}
          trace={trace}
          length={length}
          span={span}
          matches={matches}
          chosen={slice}
          mark={screenshots[chosen.screenshot ?? -1]?.at}
          onSpan={onSpan}
          onChoose={(index) => setChosen({ slice: index })}
          onFit={fit}
        />
        <div className="grid grid-cols-1 border-t @4xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
          <Tables trace={trace} chosen={chosen.slice} onChoose={goTo} />
          <div className="h-56 @max-4xl:border-t @4xl:border-s">
            {slice && chosen.slice !== undefined ? (
              <SliceDetail index={chosen.slice} slice={slice} worker={worker} onFit={fit} />
            ) : chosen.screenshot !== undefined ? (
              <ScreenshotDetail
                index={chosen.screenshot}
                screenshots={screenshots}
                onChoose={chooseScreenshot}
              />
            ) : (
              <p className="empty grid h-full place-content-center">
                Choose a slice to see its times and arguments. A red edge marks a long task.
              </p>
            )}
          </div>
        </div>
        <div className="flex flex-wrap justify-between gap-x-4 border-t py-2 ps-3 pe-10 text-xs text-soft">
          {counts}
          <p id="chart-keys">
            Wheel or W, S: zoom · Drag or A, D: pan · Shift and wheel: scroll · F: fit the slice ·
            0: all
          </p>
        </div>
      </div>
    </>
  );
}

import type { Remote } from 'comlink';
import { ChevronLeft, ChevronRight, ScanSearch } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import type { Screenshot } from '../../../src/formats/trace/gather';
import type { Slice } from '../../../src/formats/trace/slices';
import { useAnswer } from '../../kit/files/use-reader';
import { Badge } from '../../kit/ui/badge';
import { IconButton } from '../../kit/ui/button';
import { Pairs } from '../../kit/views/pairs';
import { Facts } from '../../kit/views/record';
import { moment, time } from './span';
import type { TraceWorker } from './worker';

const HEADER = 'flex h-9 shrink-0 items-center gap-2 border-b ps-3 pe-1';

export function SliceDetail({
  index,
  slice,
  worker,
  onFit,
}: {
  index: number;
  slice: Slice;
  worker: Remote<TraceWorker>;
  onFit: () => void;
}): ReactNode {
  const detail = useAnswer(useCallback(() => worker.detail(index), [worker, index]));
  return (
    <section aria-label="Slice" className="flex h-full flex-col">
      <div className={HEADER}>
        <h3 title={slice.name} className="truncate font-semibold">
          {slice.name}
        </h3>
        {slice.long && <Badge tone="danger">Long task</Badge>}
        {detail?.finished === false && <Badge tone="caution">Did not end</Badge>}
        <IconButton label="Zoom to the slice" className="ms-auto" onClick={onFit}>
          <ScanSearch />
        </IconButton>
      </div>
      <div
        role="tabpanel"
        aria-label="Times and arguments"
        tabIndex={0}
        className="grid grid-cols-1 content-start gap-2 overflow-y-auto p-3 -outline-offset-2!"
      >
        <Facts
          className="grid-cols-3!"
          of={{ Total: time(slice.total), Self: time(slice.self), Start: moment(slice.start) }}
        />
        <p className="text-xs wrap-anywhere text-soft">
          {[slice.thread.name, slice.thread.process, detail?.category].filter(Boolean).join(' · ')}
        </p>
        {detail && <Pairs title="Arguments" of={detail.args} />}
      </div>
    </section>
  );
}

export function ScreenshotDetail({
  index,
  screenshots,
  onChoose,
}: {
  index: number;
  screenshots: Screenshot[];
  onChoose: (index: number) => void;
}): ReactNode {
  const { at = 0, picture } = screenshots[index] ?? {};
  return (
    <section aria-label="Screenshot" className="flex h-full flex-col">
      <div className={HEADER}>
        <h3 className="me-auto truncate font-semibold">
          Screenshot {index + 1} of {screenshots.length}, at {time(at)}
        </h3>
        <IconButton
          label="Previous screenshot"
          disabled={index === 0}
          onClick={() => onChoose(index - 1)}
        >
          <ChevronLeft />
        </IconButton>
        <IconButton
          label="Next screenshot"
          disabled={index === screenshots.length - 1}
          onClick={() => onChoose(index + 1)}
        >
          <ChevronRight />
        </IconButton>
      </div>
      <img
        src={picture}
        alt="What the screen showed"
        className="min-h-0 flex-1 bg-well object-contain p-2"
      />
    </section>
  );
}

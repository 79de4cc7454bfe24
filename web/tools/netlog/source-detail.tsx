import clsx from 'clsx';
import type { Remote } from 'comlink';
import { ArrowLeft, X } from 'lucide-react';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { duration } from '../../../src/core/units';
import type { Link, Step } from '../../../src/formats/netlog/detail';
import { errorWords } from '../../../src/formats/netlog/error-words';
import type { Row } from '../../../src/formats/netlog/rows';
import { whole } from '../../kit/data/numbers';
import { useAnswer } from '../../kit/files/use-reader';
import { Button, IconButton } from '../../kit/ui/button';
import type { NetLogWorker } from './worker';

const [PAGE, DEEPEST] = [300, 10];
type Follow = (key: string) => void;

function SourceLink({
  link: { key, title },
  onFollow,
}: {
  link: Link;
  onFollow: Follow;
}): ReactNode {
  return key ? (
    <button type="button" className="link min-h-6 text-start" onClick={() => onFollow(key)}>
      {title}
    </button>
  ) : (
    <span className="text-soft">{title}, which is not in the file</span>
  );
}

function StepLine({
  step,
  withParams,
  onFollow,
}: {
  step: Step;
  withParams: boolean;
  onFollow: Follow;
}): ReactNode {
  const { name, depth, start, time, neverEnds, error, params, links } = step;
  return (
    <li aria-level={depth + 1} className="flex">
      <span className="w-16 shrink-0 py-0.5 text-soft tabular-nums">+{duration(start)}</span>
      {Array.from({ length: Math.min(depth, DEEPEST) }, (_, level) => (
        <span key={level} className="ms-0.5 w-2.5 shrink-0 border-s" />
      ))}
      <div className="min-w-0 flex-1 py-0.5">
        <p className="flex justify-between gap-2">
          <span className={clsx('font-medium', error && 'text-danger')}>{name}</span>
          <span className="shrink-0 text-soft tabular-nums">
            {neverEnds ? 'never ends' : time !== undefined && duration(time)}
          </span>
        </p>
        {withParams &&
          params.map(([key, value], index) => (
            <p key={index} className="font-mono text-[11px] whitespace-pre-wrap">
              <span className="text-soft">{key}:</span>
              {value.includes('\n') ? '\n' : ' '}
              {value}
            </p>
          ))}
        {links.map((link, index) => (
          <p key={index}>
            → <SourceLink link={link} onFollow={onFollow} />
          </p>
        ))}
      </div>
    </li>
  );
}

function Events({
  row,
  worker,
  withParams,
  onFollow,
}: {
  row: Row;
  worker: Remote<NetLogWorker>;
  withParams: boolean;
  onFollow: Follow;
}): ReactNode {
  const [most, setMost] = useState(PAGE);
  const detail = useAnswer(useCallback(() => worker.detail(row.key, most), [worker, row, most]));
  return (
    <div
      role="tabpanel"
      aria-label="Its events"
      tabIndex={0}
      className="grid grid-cols-1 content-start gap-2 overflow-y-auto p-3 text-xs wrap-anywhere -outline-offset-2!"
    >
      <p className="font-semibold">{row.name}</p>
      {row.error && (
        <p className="rounded-lg border border-danger/30 p-2">
          <strong className="text-danger">{row.error}</strong> {errorWords(row.error)}
        </p>
      )}
      <ol aria-label="Events">
        {detail?.steps.map((step, index) => (
          <StepLine key={index} step={step} withParams={withParams} onFollow={onFollow} />
        ))}
      </ol>
      {detail && detail.moreSteps > 0 && (
        <Button onClick={() => setMost(2 * most)}>
          Show more of the other {whole(detail.moreSteps)}
        </Button>
      )}
      {detail && detail.usedBy.length > 0 && (
        <p className="flex flex-wrap items-center gap-x-3 border-t pt-2">
          Named by{' '}
          {detail.usedBy.map((link) => (
            <SourceLink key={link.key} link={link} onFollow={onFollow} />
          ))}
        </p>
      )}
    </div>
  );
}

export function SourceDetail({
  row,
  worker,
  onFollow,
  onBack,
  onClose,
}: {
  row: Row;
  worker: Remote<NetLogWorker>;
  onFollow: Follow;
  onBack?: () => void;
  onClose: () => void;
}): ReactNode {
  const [withParams, setWithParams] = useState(true);
  const pane = useRef<HTMLElement>(null);
  /** The link goes with the events that it was among, and the focus must not. */
  function follow(key: string): void {
    pane.current?.focus({ preventScroll: true });
    onFollow(key);
  }
  return (
    <section
      ref={pane}
      tabIndex={-1}
      aria-label="Source"
      className="flex max-h-[max(17.75rem,100dvh-27.25rem)] min-w-0 flex-col border-t outline-none! @4xl:border-s"
    >
      <div className="flex items-center gap-2 border-b px-1 text-xs">
        {onBack && (
          <IconButton label="Back to the last source" onClick={onBack}>
            <ArrowLeft />
          </IconButton>
        )}
        <h3 className="me-auto truncate font-semibold first:ps-2">
          {row.type} {row.id}
        </h3>
        <label className="flex items-center gap-1.5">
          <input
            type="checkbox"
            className="accent-accent"
            checked={withParams}
            onChange={() => setWithParams(!withParams)}
          />{' '}
          Parameters
        </label>
        <IconButton label="Close the source" onClick={onClose}>
          <X />
        </IconButton>
      </div>
      <Events key={row.key} row={row} worker={worker} withParams={withParams} onFollow={follow} />
    </section>
  );
}

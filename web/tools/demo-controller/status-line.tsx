import { useEffect, useState, type ReactNode } from 'react';
import type { ShowView } from '../../../src/core/control';
import type { Phase } from '../../../src/core/show';
import { timerAt } from '../../../src/core/show-view';
import { useControl } from '../../kit/shows/control';
import { Badge, type BadgeTone } from '../../kit/ui/badge';

const PHASES: Record<Phase, [label: string, tone: BadgeTone]> = {
  playing: ['Playing', 'info'],
  waiting: ['Ready', 'safe'],
  held: ['Held', 'danger'],
  paused: ['Paused', 'caution'],
  restoring: ['Setting up', 'plain'],
  finished: ['Finished', 'safe'],
};
const TIMER_COLOURS = { plain: '', nearly: 'text-caution', over: 'text-danger' };

function Timer({ view }: { view: ShowView }): ReactNode {
  const skew = useControl((control) => control.skew);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(ticking);
  }, []);
  const { text, tone } = timerAt(now + skew, view);
  return (
    <span
      role="timer"
      className={`text-base font-semibold whitespace-nowrap tabular-nums @2xl:text-2xl ${TIMER_COLOURS[tone]}`}
    >
      {text}
    </span>
  );
}

export function StatusLine({ view }: { view: ShowView }): ReactNode {
  const [label, tone] = PHASES[view.phase];
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex items-center gap-2">
        <h2 className="min-w-0 flex-1 truncate text-base font-semibold">
          {view.title}
          {view.customer && <span className="font-normal text-soft"> · {view.customer}</span>}
        </h2>
        <Badge tone={tone}>{label}</Badge>
        <Timer view={view} />
      </div>
      <div
        role="progressbar"
        aria-label="Steps played"
        aria-valuenow={Math.round(view.progress * 100)}
        className="h-1.5 overflow-hidden rounded-full bg-line"
      >
        <div className="h-full bg-accent" style={{ width: `${view.progress * 100}%` }} />
      </div>
    </div>
  );
}

import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type BadgeTone } from '../../../kit/ui/badge';
import { Meter } from '../../../kit/ui/meter';
import { Grid } from '../../../kit/views/grid';
import type { List } from '../../../kit/views/list';
import { ExportButton, ListTools } from '../../../kit/views/list-tools';
import { display } from '../data/team';
import { usePlace } from './modules';

export const TONES: Partial<Record<string, BadgeTone>> = {
  Active: 'safe',
  Approved: 'safe',
  Released: 'safe',
  Completed: 'safe',
  Reviewed: 'safe',
  Submitted: 'safe',
  Valid: 'safe',
  Open: 'safe',
  Certified: 'safe',
  Effective: 'safe',
  Enrolling: 'info',
  'On treatment': 'info',
  'Medical review': 'info',
  New: 'info',
  Randomized: 'info',
  'In review': 'caution',
  Intake: 'caution',
  'By appointment': 'caution',
  'Training due': 'caution',
  'On hold': 'danger',
  Quarantined: 'danger',
  Expired: 'danger',
  Discontinued: 'danger',
  'No see': 'danger',
  Disabled: 'danger',
};

export function State({ of }: { of: string }): ReactNode {
  return <Badge tone={TONES[of]}>{of}</Badge>;
}

/** Heads a screen as a controlled document is headed, with the procedure that governs it. */
export function Masthead({
  title,
  note,
  children,
}: {
  title?: string;
  note?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const { module, screen } = usePlace();
  const { procedures } = display.use();
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2 border-b-2 border-ink pb-2">
      <div className="me-auto min-w-0">
        <p className="caption">
          {module}
          {procedures && screen && ` / ${screen.procedure} / Effective`}
        </p>
        <div className="flex flex-wrap items-baseline gap-x-3">
          <h1 className="text-[22px] leading-tight font-medium wrap-anywhere">
            {title ?? screen?.title}
          </h1>
          <p className="text-soft">{note}</p>
        </div>
      </div>
      {children}
    </div>
  );
}

export function Lifecycle({
  states,
  current,
}: {
  states: readonly string[];
  current: string;
}): ReactNode {
  return (
    <ol aria-label="Lifecycle" className="lifecycle">
      {states.map((state, index) => (
        <li key={state} aria-current={state === current ? 'step' : undefined}>
          {index < states.indexOf(current) && <Check />} {state}
        </li>
      ))}
    </ol>
  );
}

export function Figures({ children }: { children: ReactNode }): ReactNode {
  return <div className="figures">{children}</div>;
}

export function Split({ side, children }: { side: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-3 xl:grid-cols-[minmax(0,1fr)_27em]">
      <div className="grid grid-cols-1 gap-3">{children}</div>
      <div className="grid grid-cols-1 gap-3">{side}</div>
    </div>
  );
}

export function Register<Row>({ list }: { list: List<Row> }): ReactNode {
  return (
    <div className="panel">
      <ListTools list={list}>
        <ExportButton list={list} />
      </ListTools>
      <Grid list={list} />
    </div>
  );
}

export function Progress({
  label,
  value,
  total,
  text = `${value} / ${total}`,
}: {
  label: string;
  value: number;
  total: number;
  text?: string;
}): ReactNode {
  return (
    <div className="grid min-w-28 grid-cols-[1fr_auto] items-center gap-2 tabular-nums">
      <Meter label={label} value={Math.min(value, total)} total={total} />
      <span className="min-w-14 text-end">{text}</span>
    </div>
  );
}

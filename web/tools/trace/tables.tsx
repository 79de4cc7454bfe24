import { ArrowDown } from 'lucide-react';
import { memo, useMemo, useState, type ReactNode } from 'react';
import type { Trace } from '../../../src/formats/trace/read';
import { sliceIn } from '../../../src/formats/trace/slices';
import { share, whole } from '../../kit/data/numbers';
import { Tabs } from '../../kit/views/record';
import { VirtualList } from '../../kit/views/virtual-list';
import { colourOf } from './paint';
import { time } from './span';

interface Props {
  trace: Trace;
  chosen?: number;
  onChoose: (slice: number) => void;
}

const HEIGHT = 'h-40';
const ORDERS = [
  ['count', 'Count'],
  ['self', 'Self time'],
  ['total', 'Total time'],
] as const;

/** Choosing a name goes to its longest slice. */
function Totals({ trace: { totals }, chosen, onChoose }: Props): ReactNode {
  const [order, setOrder] = useState<(typeof ORDERS)[number][0]>('self');
  const rows = useMemo(() => totals.toSorted((a, b) => b[order] - a[order]), [totals, order]);
  return (
    <VirtualList
      label="Time by name"
      className={HEIGHT}
      rows={rows}
      chosen={rows.find(({ longest }) => longest === chosen)}
      onChoose={({ longest }) => onChoose(longest)}
      columns="minmax(0,2fr) minmax(0,1fr) 4.5rem 5rem 5rem"
      heading={
        <>
          <span className="col-span-2">Name</span>
          {ORDERS.map(([key, title]) => (
            <button
              key={key}
              type="button"
              aria-pressed={key === order}
              className="flex h-full items-center justify-end gap-0.5 -outline-offset-2! aria-pressed:text-ink"
              onClick={() => setOrder(key)}
            >
              {key === order && <ArrowDown className="size-3" />}
              {title}
            </button>
          ))}
        </>
      }
    >
      {(row) => (
        <>
          <span title={row.name}>{row.name}</span>
          <span
            className="h-2.5 min-w-0.5 rounded-xs"
            style={{
              background: colourOf(row.name),
              width: `${100 * share(row[order], rows[0]?.[order] ?? 0)}%`,
            }}
          />
          <span className="text-end">{whole(row.count)}</span>
          <span className="text-end">{time(row.self)}</span>
          <span className="text-end">{time(row.total)}</span>
        </>
      )}
    </VirtualList>
  );
}

function LongTasks({ trace, chosen, onChoose }: Props): ReactNode {
  if (trace.longTasks.length === 0)
    return <p className="empty border-t">No top-level slice took 50 ms or more.</p>;
  return (
    <VirtualList
      label="Long tasks"
      className={HEIGHT}
      rows={trace.longTasks}
      chosen={chosen !== undefined && trace.slices.long[chosen] ? chosen : undefined}
      onChoose={onChoose}
      columns="minmax(0,2fr) minmax(0,3fr) 4.5rem 4.5rem"
      heading={
        <>
          <span>Name</span>
          <span>Thread</span>
          <span className="text-end">Start</span>
          <span className="text-end">Total time</span>
        </>
      }
    >
      {(slice) => {
        const { name, thread, start, total } = sliceIn(trace, slice);
        return (
          <>
            <span title={name}>{name}</span>
            <span>
              {thread.name} <span className="text-soft">{thread.process}</span>
            </span>
            <span className="text-end">{time(start)}</span>
            <span className="text-end font-semibold text-danger">{time(total)}</span>
          </>
        );
      }}
    </VirtualList>
  );
}

const TABS = ['Time by name', 'Long tasks'] as const;

export const Tables = memo(function Tables(props: Props): ReactNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>('Time by name');
  const { totals, longTasks } = props.trace;
  return (
    <div className="min-w-0">
      <Tabs
        label="Table"
        className="h-8.75"
        options={TABS}
        value={tab}
        onChange={setTab}
        count={(each) => (each === 'Long tasks' ? longTasks : totals).length}
      />
      {tab === 'Long tasks' ? <LongTasks {...props} /> : <Totals {...props} />}
    </div>
  );
});

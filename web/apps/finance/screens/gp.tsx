import { mean } from 'd3-array';
import type { ReactNode } from 'react';
import { monthDay } from '../../../kit/data/dates';
import { alignedCompact, decimal } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { toggled } from '../../../kit/state/visitor';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Facts, Panel, Tabs } from '../../../kit/views/record';
import {
  RANGES,
  RANGE_NAMES,
  extremesOf,
  historyOf,
  movingAverage,
  todayOf,
  type Bar,
  type Range,
} from '../data/history';
import { useQuote } from '../data/quotes';
import { useSecurity } from '../data/securities';
import { Candles } from '../parts/candles';
import { Change } from '../parts/figures';
import { Screen, Stack } from '../parts/screen';

const AVERAGES = [
  { days: 10, colour: 'var(--caution)' },
  { days: 20, colour: 'var(--series-1)' },
  { days: 50, colour: 'var(--series-2)' },
];
const column = columnsOf<Bar>();
const columns = [
  column.date('Day', 'day', monthDay),
  column.number('Last', 'close', decimal),
  column.number('Shares', 'volume', alignedCompact),
];

export default function PriceGraph(): ReactNode {
  const security = useSecurity();
  const { last } = useQuote(security);
  const [range, setRange] = useView<Range>('range', '6M');
  const [shown, setShown] = useView('averages', [20, 50]);
  const all = historyOf(security).with(-1, { ...todayOf(security), close: last });
  const bars = all.slice(-RANGES[range]);
  const [low, high] = extremesOf(bars);
  return (
    <Screen
      code="GP"
      className="lg:grid-cols-[minmax(0,1fr)_21em]"
      tools={
        <>
          {AVERAGES.map(({ days }) => (
            <label key={days} className="flex items-center gap-1.5">
              <input
                type="checkbox"
                className="accent-accent"
                checked={shown.includes(days)}
                onChange={() => setShown(toggled(shown, days))}
              />{' '}
              {days}-day average
            </label>
          ))}
          <Tabs label="Range" options={RANGE_NAMES} value={range} onChange={setRange} />
        </>
      }
    >
      <Candles
        bars={bars}
        averages={AVERAGES.filter(({ days }) => shown.includes(days)).map(({ days, colour }) => ({
          name: `SMA ${days}`,
          colour,
          values: movingAverage(all, days, bars.length),
        }))}
      />
      <Stack>
        <Panel title={`Over ${range}`}>
          <Facts
            layout="rows"
            of={{
              Return: <Change value={last / nth(all, -1 - bars.length).close - 1} />,
              Highest: decimal(high),
              Lowest: decimal(low),
              'Average close': decimal(mean(bars, ({ close }) => close) ?? 0),
              'Average volume': alignedCompact(mean(bars, ({ volume }) => volume) ?? 0),
            }}
          />
        </Panel>
        <Panel title="Daily prices" flush>
          <Table name="Daily prices" rows={bars.toReversed()} columns={columns} pageSize={15} />
        </Panel>
      </Stack>
    </Screen>
  );
}

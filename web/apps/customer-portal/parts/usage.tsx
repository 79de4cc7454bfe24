import { cumsum } from 'd3-array';
import type { ReactNode } from 'react';
import { monthYear } from '../../../kit/data/dates';
import { money, whole } from '../../../kit/data/numbers';
import { nth, times } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Meter } from '../../../kit/ui/meter';
import { Chart } from '../../../kit/views/chart';
import { Choice } from '../../../kit/views/list-tools';
import { Panel, Stat, Tabs } from '../../../kit/views/record';
import {
  ALLOWANCES,
  MONTHS,
  PLAN,
  chargesFor,
  dailyUse,
  daysIn,
  totalFor,
  usedIn,
  type Allowance,
} from '../data/billing';
import { Page } from './page';

export function AllowanceMeter({
  allowance,
  ago,
}: {
  allowance: Allowance;
  ago: number;
}): ReactNode {
  const { name, included } = allowance;
  const used = usedIn(allowance, ago);
  return (
    <div className={used > included ? '[--color-accent:var(--series-1)]' : undefined}>
      <p className="mb-1 flex justify-between gap-2 text-[13px]">
        <strong>{name}</strong>
        <span className="text-soft tabular-nums">
          {whole(used)} of {whole(included)}
        </span>
      </p>
      <Meter label={name} value={Math.min(used, included)} total={included} />
    </div>
  );
}

export function Usage(): ReactNode {
  const [month, setMonth] = useView('month', '0');
  const [name, setName] = useView('allowance', 'Text messages');
  const ago = Number(month);
  const charted = ALLOWANCES.find((each) => each.name === name) ?? nth(ALLOWANCES, 0);
  const days = times(daysIn(ago), (index) => String(index + 1));
  return (
    <Page
      title="Your usage"
      about={`${PLAN.name} plan, ${money(PLAN.price)} a month. We keep sending when you pass a limit.`}
      actions={
        <Choice
          label="Month"
          value={month}
          onChange={setMonth}
          options={MONTHS.map((each, index) => [String(index), monthYear(each)] as const)}
        />
      }
    >
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-3">
        {ALLOWANCES.map((allowance) => (
          <div key={allowance.name} className="panel grid gap-2 p-5">
            <AllowanceMeter allowance={allowance} ago={ago} />
            <p className="text-[13px] text-soft">
              Then {money(allowance.perThousand)} for each thousand
            </p>
          </div>
        ))}
      </div>
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-3">
        <Panel
          title="Day by day"
          className="lg:col-span-2"
          tools={
            <Tabs
              label="Chart"
              options={ALLOWANCES.map((each) => each.name)}
              value={name}
              onChange={setName}
            />
          }
        >
          <Chart
            label={`${name} against the plan`}
            className="h-72"
            labels={days}
            series={[
              { name: 'Running total', values: [...cumsum(dailyUse(charted, ago))] },
              { name: 'Plan limit', as: 'dashed', values: days.map(() => charted.included) },
            ]}
          />
        </Panel>
        <div className="panel p-5">
          <Stat label={ago === 0 ? 'Charges so far' : 'Invoiced'} value={money(totalFor(ago))} />
          {chargesFor(ago).map((charge) => (
            <p key={charge.name} className="mt-3.5 grid grid-cols-[1fr_auto] border-t pt-3.5">
              <strong>{charge.name}</strong>
              <span className="tabular-nums">{money(charge.amount)}</span>
              <span className="text-[13px] text-soft">{charge.detail}</span>
            </p>
          ))}
        </div>
      </div>
    </Page>
  );
}

import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { dateFormat, day, monthDay, workday } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import { times } from '../../../kit/data/seeded';
import { Chart } from '../../../kit/views/chart';
import { Panel } from '../../../kit/views/record';
import { appearances, filings } from '../data/docket';
import { ME, firmSettings } from '../data/firm';
import { invoices, owedOn, useUnbilled } from '../data/invoices';
import { matterName, scope, useScope, useScoped } from '../data/matters';
import { entries, feesIn, hoursIn, tenths } from '../data/time';
import { balanceOf, heldFor, trustItems } from '../data/trust';
import { Deadlines } from '../parts/deadlines';
import { Figures, IndexEntry, Masthead, Stack, pathTo } from '../parts/page';

const fullDate = dateFormat({ dateStyle: 'full' });
const sitting = dateFormat({
  weekday: 'short',
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

export default function Desk(): ReactNode {
  const [matter, navigate, { dailyTarget }] = [useScope(), useNavigate(), firmSettings.use()];
  const [time, unbilled, bills, trust] = [
    useScoped(entries.use()),
    useUnbilled(),
    useScoped(invoices.use()),
    trustItems.use(),
  ];
  const coming = useScoped(appearances.use())
    .filter(({ start }) => start >= day())
    .toSorted((a, b) => a.start.localeCompare(b.start));
  const latest = useScoped(filings.use())
    .toSorted((a, b) => b.filed.localeCompare(a.filed))
    .slice(0, 8);
  const mine = time.filter(({ person }) => person === ME);
  const days = times(10, (index) => workday(index - 9));
  function openMatter(id: string): void {
    scope.set(id);
    void navigate(pathTo('cases'));
  }
  return (
    <>
      <Masthead title={`${ME}’s Desk`}>
        <p className="serif text-base">{fullDate(day())}</p>
      </Masthead>
      <Figures
        of={{
          'My hours, 30 days': tenths(hoursIn(mine.filter((entry) => entry.date > day(-30)))),
          'Work in progress': wholeMoney(feesIn(unbilled)),
          Receivable: wholeMoney(sum(bills, owedOn)),
          'Past due': wholeMoney(
            sum(
              bills.filter(({ due }) => due < day()),
              owedOn,
            ),
          ),
          'Held in trust': wholeMoney(matter ? heldFor(matter.clientId) : balanceOf(trust)),
        }}
      />
      <div className="grid grid-cols-1 gap-8 lg:grid-cols-[minmax(0,3fr)_minmax(0,4fr)_minmax(0,3fr)]">
        <Deadlines most={8} />
        <Panel flush title="Latest on the dockets">
          {latest.map((filing) => (
            <IndexEntry
              key={filing.id}
              title={matterName(filing)}
              end={monthDay(filing.filed)}
              detail={`${filing.by}: ${filing.kind.toUpperCase()} ${filing.text}`}
              current={false}
              onOpen={() => openMatter(filing.matterId)}
            />
          ))}
          {latest.length === 0 && <p className="empty">Nothing has been filed.</p>}
        </Panel>
        <Stack>
          <Panel flush title="Appearances">
            {coming.slice(0, 4).map((each) => (
              <div key={each.id} className="border-b py-1.5 wrap-anywhere">
                <p className="eyebrow">
                  {sitting(each.start)} · {each.place}
                </p>
                <b>{each.title}</b>, <span className="serif text-sm">{matterName(each)}</span>
              </div>
            ))}
            {coming.length === 0 && <p className="empty">None is set.</p>}
          </Panel>
          <Panel title="My billable hours">
            <Chart
              label="My billable hours"
              className="h-28"
              labels={days.map((each) => each.slice(8))}
              series={[
                {
                  name: 'Recorded',
                  values: days.map((each) => hoursIn(mine.filter((entry) => entry.date === each))),
                },
                { name: 'Target', as: 'dashed', values: days.map(() => dailyTarget) },
              ]}
            />
          </Panel>
        </Stack>
      </div>
    </>
  );
}

import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { alignedPercent, share, wholeMoney } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Meter } from '../../../kit/ui/meter';
import { Table } from '../../../kit/views/grid';
import { Panel } from '../../../kit/views/record';
import { STAGES, amountOf, opportunities, type Opportunity } from '../data/opportunities';
import { users, type User } from '../data/team';
import { OPPORTUNITY_COLUMNS } from '../parts/columns';
import { PageHeader } from '../parts/page';

/** Cumulative: each category takes in those that are surer than it. */
const ROLLUPS = {
  Closed: ['Closed'],
  Commit: ['Closed', 'Commit'],
  'Best Case': ['Closed', 'Commit', 'Best Case'],
  'Open Pipeline': ['Commit', 'Best Case', 'Pipeline'],
};
type Rollup = keyof typeof ROLLUPS;
const COMPANY = 'All sales';
const INDENTS = ['font-bold', 'ps-7! font-semibold', 'ps-12!'];

interface Level {
  name: string;
  depth: number;
  sellers: User[];
}

function hierarchy(sellers: User[]): Level[] {
  return [
    { name: COMPANY, depth: 0, sellers },
    ...[...Map.groupBy(sellers, ({ team }) => team)].flatMap(([team, members]) => [
      { name: team, depth: 1, sellers: members },
      ...members.map((seller) => ({ name: seller.name, depth: 2, sellers: [seller] })),
    ]),
  ];
}

export default function Forecasting(): ReactNode {
  const [chosen, choose] = useView<{ name: string; rollup: Rollup }>('cell', {
    name: COMPANY,
    rollup: 'Commit',
  });
  const deals = opportunities.use();
  const levels = hierarchy(users.use().filter(({ quota }) => quota > 0));
  const dealsIn = (level: Level | undefined, rollup: Rollup): Opportunity[] =>
    deals.filter(
      ({ owner, stage }) =>
        level?.sellers.some(({ name }) => name === owner) &&
        ROLLUPS[rollup].includes(STAGES[stage].category),
    );
  const rollups = Object.keys(ROLLUPS) as Rollup[];
  return (
    <>
      <PageHeader
        object="forecasting"
        eyebrow="Opportunity revenue · Choose an amount to see its deals"
      >
        <div className="data-grid">
          <div>
            <table aria-label="Forecast">
              <thead>
                <tr>
                  <th>Team</th>
                  <th data-fit="end">Quota</th>
                  <th>Attainment</th>
                  {rollups.map((rollup) => (
                    <th key={rollup} data-fit="end">
                      {rollup}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {levels.map((level) => {
                  const { name, depth } = level;
                  const [quota, closed] = [
                    sum(level.sellers, (seller) => seller.quota),
                    sum(dealsIn(level, 'Closed'), amountOf),
                  ];
                  return (
                    <tr key={name} className={depth < 2 ? 'bg-well/60' : undefined}>
                      <td className={INDENTS[depth]}>{name}</td>
                      <td data-fit="end">{wholeMoney(quota)}</td>
                      <td>
                        <div className="grid grid-cols-[8rem_auto] items-center justify-start gap-2">
                          <Meter
                            label={`${name} attainment`}
                            value={Math.min(closed, quota)}
                            total={quota}
                          />
                          {alignedPercent(share(closed, quota))}
                        </div>
                      </td>
                      {rollups.map((rollup) => (
                        <td key={rollup} data-fit="end">
                          <button
                            type="button"
                            title={`${name}: ${rollup}`}
                            aria-pressed={chosen.name === name && chosen.rollup === rollup}
                            onClick={() => choose({ name, rollup })}
                            className="link rounded-xs px-1.5 aria-pressed:bg-accent aria-pressed:text-on-accent"
                          >
                            {wholeMoney(sum(dealsIn(level, rollup), amountOf))}
                          </button>
                        </td>
                      ))}
                    </tr>
                  );
                })}
              </tbody>
            </table>
          </div>
        </div>
      </PageHeader>
      <Panel flush title={`${chosen.name} · ${chosen.rollup}`}>
        <Table
          name="Forecast deals"
          sort="-Amount"
          pageSize={10}
          columns={OPPORTUNITY_COLUMNS}
          rows={dealsIn(
            levels.find(({ name }) => name === chosen.name),
            chosen.rollup,
          )}
          empty="No deals in this category."
        />
      </Panel>
    </>
  );
}

import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import {
  alignedPercent,
  compactMoney,
  money,
  percent,
  share,
  toCents,
  wholeMoney,
} from '../../../kit/data/numbers';
import { Button } from '../../../kit/ui/button';
import { Chart } from '../../../kit/views/chart';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListSearch } from '../../../kit/views/list-tools';
import { Facts, Panel } from '../../../kit/views/record';
import { claims, claimsAgainst, incurredIn } from '../data/claims';
import { agents, type Agent } from '../data/parties';
import { LINES, policies, writtenOf, type Policy } from '../data/policies';
import { openFiles, useOpenFile } from '../parts/files';
import { Folder } from '../parts/folder';

interface Result extends Agent {
  book: Policy[];
  written: number;
  incurred: number;
}

/** An agency whose loss ratio is under the target earns this share of its premium as well. */
const PROFIT_SHARE = { target: 0.55, rate: 0.02 };
const ratioOf = ({ incurred, written }: Result): number => share(incurred, written);
const bonusOf = (row: Result): number =>
  ratioOf(row) < PROFIT_SHARE.target ? row.written * PROFIT_SHARE.rate : 0;
const earnedOf = (row: Result): number => toCents(row.written * row.rate + bonusOf(row));
const dueOf = (row: Result): number => toCents(earnedOf(row) - row.commissionPaid);

const column = columnsOf<Result>();
const COLUMNS = [
  column.open('Agency', 'name', ({ id }) => openFiles.agents.set(id)),
  column.text('Principal', 'principal'),
  column.text('Office', ({ city, state }) => `${city}, ${state}`),
  column.sum('Policies', ({ book }) => book.length),
  column.sum('Written', 'written', wholeMoney),
  column.sum('Incurred', 'incurred', wholeMoney),
  {
    ...column.number('Loss ratio', ratioOf, alignedPercent),
    cell: (row: Result) => (
      <strong
        className={
          ratioOf(row) < PROFIT_SHARE.target
            ? 'text-safe'
            : ratioOf(row) > 0.7
              ? 'text-danger'
              : undefined
        }
      >
        {alignedPercent(ratioOf(row))}
      </strong>
    ),
  },
  column.number('Rate', 'rate', alignedPercent),
  column.sum('Commission due', dueOf, money),
];

export default function Agents(): ReactNode {
  const [all, losses] = [policies.use(), claims.use()];
  const results = agents.use().map((agent) => {
    const book = all.filter(({ agentId }) => agentId === agent.id);
    return {
      ...agent,
      book,
      written: sum(book, writtenOf),
      incurred: incurredIn(claimsAgainst(book, losses)),
    };
  });
  const open = useOpenFile('agents', results);
  const list = useList('Agencies', results, { columns: COLUMNS, sort: '-Written' });
  const byLine = LINES.map((line) => open.book.filter((policy) => policy.line === line));
  return (
    <Folder
      title="Agency results"
      actions={
        <>
          <ListSearch list={list} />
          <ExportButton list={list} />
        </>
      }
      info={{
        Agency: open.name,
        'Producer code': open.id,
        Principal: open.principal,
        Phone: open.phone,
        'Loss ratio': percent(ratioOf(open)),
      }}
    >
      <div className="panel">
        <Grid list={list} rowClass={({ id }) => id === open.id && 'open-row'} />
      </div>
      <div className="grid grid-cols-1 gap-2.5 md:grid-cols-2">
        <Panel
          title={`Commission statement: ${open.name}`}
          tools={
            <>
              <FormButton
                label="Change Rate"
                title={`Commission of ${open.name}`}
                initial={{ rate: toCents(open.rate * 100) }}
                fields={[
                  {
                    name: 'rate',
                    label: 'Commission, in percent',
                    type: 'number',
                    min: 1,
                    max: 25,
                  },
                ]}
                onSubmit={({ rate }) => agents.update(open.id, { rate: rate / 100 })}
              />
              <Button
                tone="primary"
                disabled={dueOf(open) <= 0}
                onClick={() => agents.update(open.id, { commissionPaid: earnedOf(open) })}
              >
                Pay Balance
              </Button>
            </>
          }
        >
          <Facts
            layout="rows"
            className="tabular-nums *:grid-cols-[1fr_auto] *:border-b *:pb-1.5"
            of={{
              'Written premium': money(open.written),
              [`Base commission at ${percent(open.rate)}`]: money(open.written * open.rate),
              [`Profit share of ${percent(PROFIT_SHARE.rate)}, under a ${percent(PROFIT_SHARE.target)} loss ratio`]:
                money(bonusOf(open)),
              'Paid to date': money(open.commissionPaid),
              'Balance due': <strong>{money(dueOf(open))}</strong>,
            }}
          />
        </Panel>
        <Panel title="Premium and losses by line">
          <Chart
            label="Premium and losses by line"
            className="h-36"
            labels={LINES}
            format={compactMoney}
            series={[
              { name: 'Written', values: byLine.map((book) => sum(book, writtenOf)) },
              {
                name: 'Incurred',
                values: byLine.map((book) => incurredIn(claimsAgainst(book, losses))),
              },
            ]}
          />
        </Panel>
      </div>
    </Folder>
  );
}

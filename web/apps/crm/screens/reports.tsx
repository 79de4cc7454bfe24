import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { compactMoney, totalsBy, whole, wholeMoney } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { Choice, ExportButton, ListTools } from '../../../kit/views/list-tools';
import { Stat } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import { accounts } from '../data/accounts';
import {
  amountOf,
  isOpen,
  opportunities,
  weightedOf,
  type Opportunity,
} from '../data/opportunities';
import { OPPORTUNITY_COLUMNS } from '../parts/columns';
import { PageHeader } from '../parts/page';

const GROUPINGS = {
  Stage: ({ stage }) => stage,
  Owner: ({ owner }) => owner,
  Industry: ({ accountId }) => accounts.find(accountId)?.industry ?? '',
  'Lead Source': ({ source }) => source,
} satisfies Record<string, (deal: Opportunity) => string>;
type Grouping = keyof typeof GROUPINGS;

export default function Reports(): ReactNode {
  const [grouping, setGrouping] = useView<Grouping>('grouping', 'Stage');
  const groupOf = GROUPINGS[grouping];
  const list = useList('Report rows', opportunities.use(), {
    columns: OPPORTUNITY_COLUMNS,
    sort: '-Amount',
    pageSize: 20,
    filters: { Status: (deal) => (isOpen(deal) ? 'Open' : 'Closed'), [grouping]: groupOf },
  });
  return (
    <PageHeader
      object="reports"
      eyebrow="Report: Opportunities with Accounts"
      title={`Pipeline by ${grouping}`}
      actions={
        <>
          <Choice
            label="Group by"
            value={grouping}
            options={(Object.keys(GROUPINGS) as Grouping[]).map(
              (each) => [each, `Group by ${each}`] as const,
            )}
            onChange={setGrouping}
          />
          <ExportButton list={list} />
        </>
      }
    >
      <div className="grid grid-cols-1 gap-x-10 gap-y-3 border-b p-3 md:grid-cols-[auto_minmax(0,1fr)]">
        <div className="grid content-start gap-2">
          <Stat label="Total records" value={whole(list.rows.length)} />
          <Stat label="Total amount" value={wholeMoney(sum(list.rows, amountOf))} />
          <Stat label="Expected revenue" value={wholeMoney(sum(list.rows, weightedOf))} />
        </div>
        <Bars
          label={`Amount by ${grouping}`}
          totals={totalsBy(list.rows, groupOf, amountOf)}
          format={compactMoney}
        />
      </div>
      <ListTools list={list} />
      <Grid list={list} />
    </PageHeader>
  );
}

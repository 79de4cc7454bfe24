import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { monthDay } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Board } from '../../../kit/views/board';
import { useList } from '../../../kit/views/list';
import { Tabs } from '../../../kit/views/record';
import { accountName } from '../data/accounts';
import { PATH, amountOf, moveTo, opportunities, type Opportunity } from '../data/opportunities';
import { useOwned } from '../data/team';
import { OPPORTUNITY_COLUMNS } from '../parts/columns';
import { NewOpportunity } from '../parts/forms';
import { opportunityPath } from '../parts/objects';
import { ListView } from '../parts/page';

const DISPLAYS = ['Kanban', 'Table'] as const;

function card(deal: Opportunity): ReactNode {
  return (
    <>
      <Link to={opportunityPath(deal.id)} className="link block font-semibold">
        {deal.name}
      </Link>
      <p className="truncate text-soft">{accountName(deal)}</p>
      <p>
        {wholeMoney(amountOf(deal))} <span className="text-soft">· {monthDay(deal.closes)}</span>
      </p>
    </>
  );
}

export default function Opportunities(): ReactNode {
  const [display, setDisplay] = useView<(typeof DISPLAYS)[number]>('display', 'Kanban');
  const list = useList('Opportunities', useOwned(opportunities.use()), {
    columns: OPPORTUNITY_COLUMNS,
    sort: 'Close Date',
    filters: { Owner: ({ owner }) => owner, Source: ({ source }) => source },
  });
  return (
    <ListView
      object="opportunities"
      list={list}
      actions={
        <>
          <Tabs label="Display as" options={DISPLAYS} value={display} onChange={setDisplay} />
          <NewOpportunity />
        </>
      }
    >
      {display === 'Kanban' ? (
        <div className="px-3">
          <Board
            label="Pipeline"
            rows={list.rows}
            lanes={PATH}
            laneOf={({ stage }) => stage}
            nameOf={({ name }) => name}
            card={card}
            summary={(deals) => wholeMoney(sum(deals, amountOf))}
            onMove={moveTo}
          />
        </div>
      ) : undefined}
    </ListView>
  );
}

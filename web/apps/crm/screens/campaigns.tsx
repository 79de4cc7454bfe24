import type { ReactNode } from 'react';
import { workday } from '../../../kit/data/dates';
import { compactMoney, share, totalsBy, wholeMoney } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { Panel } from '../../../kit/views/record';
import { Bars, Donut } from '../../../kit/views/small-charts';
import { CAMPAIGN_STATUSES, campaigns, leads, type Campaign } from '../data/leads';
import { SOURCES, amountOf, isWon, opportunities } from '../data/opportunities';
import { ListView } from '../parts/page';

const column = columnsOf<Campaign>();

export default function Campaigns(): ReactNode {
  const [all, members] = [campaigns.use(), leads.use()];
  const leadsOf = ({ id }: Campaign): number =>
    members.filter(({ campaignId }) => campaignId === id).length;
  const list = useList('Campaigns', all, {
    sort: '-Start Date',
    filters: { Status: ({ status }) => status, Type: ({ source }) => source },
    columns: [
      column.text('Campaign Name', 'name', ({ name }) => <strong>{name}</strong>),
      column.text('Type', 'source'),
      column.status('Status', 'status', { 'In Progress': 'info', Completed: 'safe' }),
      column.date('Start Date', 'starts'),
      column.sum('Budgeted Cost', 'budget', wholeMoney),
      column.sum('Actual Cost', 'spent', wholeMoney),
      column.sum('Leads', leadsOf),
      column.sum(
        'Converted',
        ({ id }) =>
          members.filter(({ campaignId, opportunityId }) => campaignId === id && opportunityId)
            .length,
      ),
      column.number(
        'Cost per Lead',
        (campaign) => share(campaign.spent, leadsOf(campaign)),
        wholeMoney,
      ),
    ],
  });
  return (
    <>
      <ListView
        object="campaigns"
        list={list}
        actions={
          <FormButton
            label="New Campaign"
            title="Create a campaign"
            initial={{
              name: '',
              source: '',
              status: 'Planned',
              starts: workday(10),
              budget: 10_000,
            }}
            fields={[
              { name: 'name', label: 'Campaign name' },
              { name: 'source', label: 'Type', options: SOURCES },
              { name: 'status', label: 'Status', options: CAMPAIGN_STATUSES },
              { name: 'starts', label: 'Start date', type: 'date' },
              { name: 'budget', label: 'Budget', type: 'number' },
            ]}
            onSubmit={(values) => void campaigns.add({ ...values, spent: 0 })}
          />
        }
      />
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        <Panel title="Spend by type">
          <Donut
            label="Spend by type"
            totals={totalsBy(
              all,
              ({ source }) => source,
              ({ spent }) => spent,
            )}
            format={compactMoney}
          />
        </Panel>
        <Panel title="Won revenue by source">
          <Bars
            label="Won revenue by source"
            totals={totalsBy(opportunities.use().filter(isWon), ({ source }) => source, amountOf)}
            format={compactMoney}
          />
        </Panel>
      </div>
    </>
  );
}

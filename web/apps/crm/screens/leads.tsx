import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { day, workday } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { INDUSTRIES } from '../data/accounts';
import { campaigns, convert, leads, type Lead } from '../data/leads';
import { seatsOf } from '../data/opportunities';
import { ME, useOwned } from '../data/team';
import { opportunityPath } from '../parts/objects';
import { ListView } from '../parts/page';

function Convert({ lead }: { lead: Lead }): ReactNode {
  const navigate = useNavigate();
  if (lead.opportunityId)
    return (
      <Link to={opportunityPath(lead.opportunityId)} className="link">
        View opportunity
      </Link>
    );
  return (
    <FormButton
      label="Convert"
      about={lead.company}
      title={`Convert ${lead.name}`}
      submit="Convert Lead"
      initial={{
        account: lead.company,
        deal: `${lead.company.split(' ')[0]}: Platform rollout`,
        seats: 120,
        closes: workday(45),
      }}
      fields={[
        {
          name: 'account',
          label: 'Account name',
          hint: 'An account of this name is used, if there is one.',
        },
        { name: 'deal', label: 'Opportunity name' },
        { name: 'seats', label: 'Seats', type: 'number', min: 1, max: 100_000, whole: true },
        { name: 'closes', label: 'Close date', type: 'date' },
      ]}
      onSubmit={(values) => void navigate(opportunityPath(convert(lead, values).id))}
    >
      {({ seats }) => (
        <p className="rounded-sm bg-well p-2">
          {lead.name} becomes a contact, on an opportunity worth{' '}
          <strong>{wholeMoney(seats * seatsOf(seats).price)}</strong>.
        </p>
      )}
    </FormButton>
  );
}

const campaignOf = ({ campaignId }: Lead): string => campaigns.find(campaignId)?.name ?? '';
const column = columnsOf<Lead>();
const columns = [
  column.text('Name', 'name', ({ name }) => <strong>{name}</strong>),
  column.text('Company', 'company'),
  column.text('Title', 'title'),
  column.text('Phone', 'phone'),
  column.number('Score', 'score'),
  column.status('Lead Status', 'status', { New: 'info', Working: 'caution', Converted: 'safe' }),
  column.text('Campaign', campaignOf),
  column.text('Owner', 'owner'),
  column.actions((lead) => <Convert lead={lead} />),
];

export default function Leads(): ReactNode {
  const list = useList('Leads', useOwned(leads.use()), {
    columns,
    sort: '-Score',
    filters: { Status: ({ status }) => status, Campaign: campaignOf },
  });
  return (
    <ListView
      object="leads"
      list={list}
      actions={
        <FormButton
          label="New Lead"
          title="Create a lead"
          initial={{
            name: '',
            company: '',
            title: '',
            industry: '',
            email: '',
            phone: '',
            campaignId: '',
          }}
          fields={[
            { name: 'name', label: 'Full name' },
            { name: 'company', label: 'Company name' },
            { name: 'title', label: 'Job title' },
            { name: 'industry', label: 'Industry', options: INDUSTRIES },
            { name: 'email', label: 'Email address', type: 'email' },
            { name: 'phone', label: 'Phone', type: 'tel', optional: true },
            {
              name: 'campaignId',
              label: 'Campaign',
              optional: true,
              options: campaigns.all().map(({ id, name }) => [id, name]),
            },
          ]}
          onSubmit={(values) =>
            void leads.add({ ...values, status: 'New', score: 50, owner: ME, created: day() })
          }
        />
      }
    />
  );
}

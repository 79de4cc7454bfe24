import { percent, wholeMoney } from '../../../kit/data/numbers';
import { dateTime } from '../../../kit/data/dates';
import { columnsOf, type Column } from '../../../kit/views/column';
import { accountName, type Contact } from '../data/accounts';
import type { Case } from '../data/cases';
import { STAGES, amountOf, type Opportunity } from '../data/opportunities';
import { accountPath, contactPath, opportunityPath } from './objects';

// A list view and the related lists on records share these.

export function accountColumn<Row extends { accountId: string }>(): Column<Row> {
  return columnsOf<Row>().link('Account Name', accountName, ({ accountId }) =>
    accountPath(accountId),
  );
}

export function without<Row>(columns: Column<Row>[], ...titles: string[]): Column<Row>[] {
  return columns.filter(({ title }) => !titles.includes(title));
}

const deal = columnsOf<Opportunity>();
export const OPPORTUNITY_COLUMNS = [
  deal.link('Opportunity Name', 'name', ({ id }) => opportunityPath(id)),
  accountColumn<Opportunity>(),
  deal.status('Stage', 'stage', {
    'Closed Won': 'safe',
    'Closed Lost': 'danger',
    Negotiation: 'info',
  }),
  deal.sum('Amount', amountOf, wholeMoney),
  deal.number('Probability', ({ stage }) => STAGES[stage].probability, percent),
  deal.date('Close Date', 'closes'),
  deal.text('Owner', 'owner'),
];

const contact = columnsOf<Contact>();
export const CONTACT_COLUMNS = [
  contact.link('Name', 'name', ({ id }) => contactPath(id)),
  accountColumn<Contact>(),
  contact.text('Title', 'title'),
  contact.text('Buying Role', 'role'),
  contact.text('Email', 'email'),
  contact.text('Phone', 'phone'),
];

const issue = columnsOf<Case>();
export const CASE_COLUMNS = [
  issue.text('Subject', 'subject'),
  accountColumn<Case>(),
  issue.status('Status', 'status', { New: 'info', Escalated: 'danger', Closed: 'safe' }),
  issue.text('Priority', 'priority'),
  issue.date('Opened', 'opened', dateTime),
  issue.text('Owner', 'owner'),
];

import { range, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { dateFormat, day, dayOf, monthDay, now, dateTime } from '../../../kit/data/dates';
import { compactMoney, wholeMoney } from '../../../kit/data/numbers';
import { Chart } from '../../../kit/views/chart';
import { Table } from '../../../kit/views/grid';
import { Panel, Stat } from '../../../kit/views/record';
import { accountName } from '../data/accounts';
import { activities, isOverdue } from '../data/activities';
import { leads } from '../data/leads';
import { amountOf, isOpen, isWon, opportunities, weightedOf } from '../data/opportunities';
import { ME, users } from '../data/team';
import { OPPORTUNITY_COLUMNS, without } from '../parts/columns';
import { ObjectIcon, accountPath, pathTo } from '../parts/objects';
import { PageHeader, RecordColumns } from '../parts/page';
import { TaskCheck } from '../parts/task-check';

const longDate = dateFormat({ dateStyle: 'full' });

function Performance(): ReactNode {
  const deals = opportunities.use();
  const [won, open] = [deals.filter(isWon), deals.filter(isOpen)];
  const goal = sum(users.use(), ({ quota }) => quota);
  const weeks = range(-13, 1).map((week) => day(week * 7));
  return (
    <Panel title="Team performance, last 13 weeks">
      <div className="mb-2 flex flex-wrap gap-x-10 gap-y-2">
        <Stat label="Closed" value={wholeMoney(sum(won, amountOf))} />
        <Stat label="Open pipeline" value={wholeMoney(sum(open, amountOf))} />
        <Stat label="Weighted" value={wholeMoney(sum(open, weightedOf))} />
        <Stat label="Goal" value={wholeMoney(goal)} />
      </div>
      <Chart
        label="Closed against the goal"
        labels={weeks.map(monthDay)}
        format={compactMoney}
        className="h-44"
        series={[
          {
            name: 'Closed',
            as: 'area',
            values: weeks.map((end) =>
              sum(
                won.filter(({ closes }) => closes <= end),
                amountOf,
              ),
            ),
          },
          { name: 'Goal', as: 'dashed', values: weeks.map(() => goal) },
        ]}
      />
    </Panel>
  );
}

function Agenda(): ReactNode {
  const mine = activities
    .use()
    .filter(({ owner }) => owner === ME)
    .toSorted((a, b) => a.due.localeCompare(b.due));
  const tasks = mine.filter(({ kind }) => kind === 'Task').slice(0, 6);
  const meetings = mine
    .filter(({ kind, due }) => kind === 'Meeting' && dayOf(due) >= dayOf(now()))
    .slice(0, 3);
  const hottest = leads
    .use()
    .filter(({ status }) => ['New', 'Working'].includes(status))
    .toSorted((a, b) => b.score - a.score)
    .slice(0, 3);
  return (
    <>
      <Panel icon={<ObjectIcon of="tasks" />} title="My tasks">
        <ul className="grid gap-2">
          {tasks.map((task) => (
            <li key={task.id}>
              <div className="flex justify-between gap-2">
                <TaskCheck task={task} />
                <span className={isOverdue(task) ? 'shrink-0 text-danger' : 'shrink-0 text-soft'}>
                  {monthDay(task.due)}
                </span>
              </div>
              <Link to={accountPath(task.accountId)} className="link ms-6">
                {accountName(task)}
              </Link>
            </li>
          ))}
        </ul>
      </Panel>
      <Panel
        icon={<ObjectIcon of="calendar" />}
        title="Coming up"
        tools={
          <Link to={pathTo('calendar')} className="link">
            View calendar
          </Link>
        }
      >
        {meetings.map((meeting) => (
          <p key={meeting.id} className="py-1">
            <strong>{meeting.subject}</strong>
            <span className="block text-soft">
              {dateTime(meeting.due)} · {accountName(meeting)}
            </span>
          </p>
        ))}
      </Panel>
      <Panel
        icon={<ObjectIcon of="leads" />}
        title="Leads to call"
        tools={
          <Link to={pathTo('leads')} className="link">
            View leads
          </Link>
        }
      >
        {hottest.map(({ id, name, company, score }) => (
          <p key={id} className="flex justify-between gap-2 py-1">
            <span>
              {name} <span className="text-soft">· {company}</span>
            </span>
            <strong>{score}</strong>
          </p>
        ))}
      </Panel>
    </>
  );
}

export default function Dashboard(): ReactNode {
  const largest = opportunities
    .use()
    .filter(isOpen)
    .toSorted((a, b) => amountOf(b) - amountOf(a))
    .slice(0, 7);
  return (
    <>
      <PageHeader object="dashboard" eyebrow={longDate(day())} title="Seller Home" />
      <RecordColumns side={<Agenda />}>
        <Performance />
        <Panel flush icon={<ObjectIcon of="opportunities" />} title="Key deals">
          <Table
            name="Key deals"
            rows={largest}
            columns={without(OPPORTUNITY_COLUMNS, 'Probability', 'Account Name')}
          />
        </Panel>
      </RecordColumns>
    </>
  );
}

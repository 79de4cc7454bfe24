import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { date, monthYear } from '../../../kit/data/dates';
import { decimal, percent } from '../../../kit/data/numbers';
import { Badge } from '../../../kit/ui/badge';
import { buttonClass } from '../../../kit/ui/button';
import { Table } from '../../../kit/views/grid';
import { Avatar, Facts, Panel, Stat } from '../../../kit/views/record';
import { TARGETS, callsBeforeShift, figuresOf, minutes, useShiftCalls } from '../data/calls';
import { STANDING_TONES, customers, joinedOn } from '../data/customers';
import { useCall, useMe, useRinging } from '../data/phone';
import type { Caller } from '../data/queue';
import { CALL_COLUMNS } from '../parts/call-columns';
import { Heading } from '../parts/page';
import { customerPath } from '../parts/paths';

function ScreenPop({ caller, title }: { caller: Omit<Caller, 'id'>; title: string }): ReactNode {
  const customer = customers.use().find(({ id }) => id === caller.customerId);
  if (!customer) return null;
  const [last] = callsBeforeShift(customer.id);
  return (
    <section aria-label="Screen pop" className="panel overflow-hidden border-accent">
      <h2 className="flex flex-wrap items-center gap-1 bg-accent px-3 py-1.5 font-semibold text-on-accent">
        {title} <ChevronRight className="size-3.5" /> {caller.queue}{' '}
        <ChevronRight className="size-3.5" /> {caller.reason}
      </h2>
      <div className="grid grid-cols-1 gap-3 p-3">
        <div className="flex flex-wrap items-center gap-3">
          <Avatar name={customer.name} className="text-xl" />
          <div className="me-auto">
            <p className="text-lg leading-tight font-bold">{customer.name}</p>
            <p className="text-soft">
              Matched by number {customer.phone} · {customer.city}, {customer.state}
            </p>
          </div>
          <Link to={customerPath(customer.id)} className={buttonClass()}>
            Open record
          </Link>
        </div>
        <p className="rounded-md bg-well px-3 py-2 text-sm">“{caller.opening}”</p>
        <Facts
          className="grid-cols-2 md:grid-cols-5"
          of={{
            Waited: minutes(caller.waited),
            Plan: customer.plan,
            Standing: <Badge tone={STANDING_TONES[customer.standing]}>{customer.standing}</Badge>,
            'Customer since': monthYear(joinedOn(customer)),
            'Previous call': last && date(last.at),
          }}
        />
      </div>
    </section>
  );
}

export default function Desktop(): ReactNode {
  const [call, ringing, me] = [useCall(), useRinging(), useMe()];
  const mine = useShiftCalls().filter(({ agentId }) => agentId === me.id);
  const { handled, handleSeconds, resolved, rating } = figuresOf(mine);
  const caller = call ?? ringing;
  return (
    <>
      <Heading
        title="Agent desktop"
        detail={`${me.name} · Ext. ${me.extension} · ${me.queue}, with overflow from all queues`}
      />
      {caller && <ScreenPop caller={caller} title={call ? 'Current call' : 'Incoming call'} />}
      <div className="panel grid grid-cols-2 gap-3 p-3 md:grid-cols-4">
        <Stat label="Calls handled" value={handled} note="This shift" />
        <Stat
          label="Average handle time"
          value={minutes(handleSeconds)}
          note={`Target ${minutes(TARGETS.handleSeconds)}`}
        />
        <Stat
          label="First-call resolution"
          value={percent(resolved)}
          note={`Target ${percent(TARGETS.resolved)}`}
        />
        <Stat
          label="Satisfaction"
          value={decimal(rating)}
          note={`Target ${decimal(TARGETS.rating)} of 5`}
        />
      </div>
      <Panel flush title="My calls this shift">
        <Table
          name="My calls"
          rows={mine}
          columns={CALL_COLUMNS}
          sort="-Time"
          pageSize={caller ? 7 : 14}
        />
      </Panel>
    </>
  );
}

import { PhoneOutgoing } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { monthYear } from '../../../kit/data/dates';
import { money, whole } from '../../../kit/data/numbers';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { Meter } from '../../../kit/ui/meter';
import { Avatar, Facts, Panel } from '../../../kit/views/record';
import { PLANS, STANDING_TONES, billingRecord, customers, joinedOn } from '../data/customers';
import { dial, useCall } from '../data/phone';
import { waiting } from '../data/queue';
import { AccountActions } from '../parts/account-actions';
import { History } from '../parts/history';
import { Heading, Missing } from '../parts/page';
import { HOME } from '../parts/paths';
import { Verification } from '../parts/verification';

export default function CustomerRecord(): ReactNode {
  const { customerId } = useParams();
  const customer = customers.use().find(({ id }) => id === customerId);
  const isQueued = waiting.use().some((caller) => caller.customerId === customerId);
  const anyCall = useCall();
  if (!customer)
    return <Missing what="Customer" to={`${HOME}/all-customers`} place="all customers" />;
  const { id, name, standing, gigabytes, credit } = customer;
  const call = anyCall?.customerId === id && !anyCall.endedAt ? anyCall : undefined;
  const plan = PLANS[customer.plan];
  return (
    <>
      <Heading
        title={name}
        before={<Avatar name={name} className="text-lg" />}
        detail={`${id} · ${customer.phone} · ${customer.email}`}
      >
        <Badge tone={STANDING_TONES[standing]}>{standing}</Badge>
        {isQueued ? (
          <Badge tone="info">In the queue</Badge>
        ) : (
          <Button disabled={anyCall !== undefined} onClick={() => dial(id)}>
            <PhoneOutgoing /> Call customer
          </Button>
        )}
      </Heading>
      <Verification key={id} customer={customer} call={call} />
      <SensitiveRecord record={billingRecord(customer)} />
      <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-[20rem_minmax(0,1fr)]">
        <div className="grid grid-cols-1 gap-3">
          <Panel title="Account actions">
            <div className="grid grid-cols-2 gap-2">
              <AccountActions customer={customer} locked={!call?.verified} />
            </div>
          </Panel>
          <Panel title="Subscription">
            <Facts
              layout="rows"
              className="mb-2"
              of={{
                Plan: `${customer.plan}, ${money(plan.price)} a month`,
                Overdue: money(standing === 'Past due' ? plan.price : 0),
                'Account credit': money(credit),
                'Next invoice': money(Math.max(0, plan.price - credit)),
                'Customer since': monthYear(joinedOn(customer)),
                Location: `${customer.city}, ${customer.state}`,
                'VPN devices': `Up to ${plan.devices}`,
                Storage: `${whole(gigabytes)} of ${whole(plan.gigabytes)} GB`,
              }}
            />
            <Meter label="Storage used" value={gigabytes} total={plan.gigabytes} />
          </Panel>
        </div>
        <Panel title="Interaction history">
          <History customerId={id} />
        </Panel>
      </div>
    </>
  );
}

import { group, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { money, share } from '../../../kit/data/numbers';
import { addressLine } from '../../../kit/data/people';
import { nth } from '../../../kit/data/seeded';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListFilters, ListSearch, Pager } from '../../../kit/views/list-tools';
import { Avatar, Panel } from '../../../kit/views/record';
import { SwitchRow } from '../../../kit/views/switch-row';
import { customers, type Customer } from '../data/customers';
import { netOf, orders, refundedOn, type Order } from '../data/orders';
import { useOrderColumns } from '../parts/order-columns';
import { Stack, StatStrip, TitleBar } from '../parts/page';
import { useOpen, useOpenId } from '../parts/paths';

type Shopper = Customer & { history: Order[]; spent: number };
const column = columnsOf<Shopper>();
const COLUMNS = [
  column.text('Name', 'name'),
  column.text('Email', 'email'),
  column.text('City', 'city'),
  column.number('Lifetime value', 'spent', money),
];
const segmentOf = ({ history, spent }: Shopper): string =>
  spent >= 600
    ? 'VIP'
    : history.length > 1
      ? 'Returning'
      : history.length === 1
        ? 'First-time'
        : 'Prospect';

const cardOf = (customer: Customer): SensitiveData => ({
  title: 'Card on file',
  fileName: `customer-${customer.id}.csv`,
  fields: [
    { label: 'Cardholder', value: customer.name },
    { label: 'Credit card number', value: customer.card, secret: true, kind: 'card' },
    { label: 'Expires', value: customer.expires },
    { label: 'Billing address', value: addressLine(customer) },
    { label: 'Email', value: customer.email },
    { label: 'Phone', value: customer.phone },
  ],
});

export default function Customers(): ReactNode {
  const [open, id] = [useOpen(), useOpenId()];
  const bought = group(orders.use(), ({ customerId }) => customerId);
  const all = customers.use().map((each): Shopper => {
    const history = bought.get(each.id) ?? [];
    return { ...each, history, spent: sum(history, netOf) };
  });
  const list = useList('Customers', all, {
    columns: COLUMNS,
    sort: '-Lifetime value',
    pageSize: 10,
    filters: { Segment: segmentOf },
  });
  const shopper = all.find((each) => each.id === id) ?? nth(all, 0);
  const { history, spent } = shopper;
  return (
    <>
      <TitleBar title="Customers" note={`${count(all.length, 'customer')}, by lifetime value`}>
        <ListFilters list={list} />
        <ExportButton list={list} />
      </TitleBar>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[clamp(18rem,22vw,20rem)_minmax(0,1fr)]">
        <div className="panel overflow-hidden print:hidden">
          <div className="grid p-2">
            <ListSearch list={list} />
          </div>
          {list.shown.map((each) => (
            <button
              key={each.id}
              type="button"
              className="choice"
              aria-label={each.name}
              aria-current={each === shopper}
              onClick={() => open('customers', each.id)}
            >
              <Avatar name={each.name} />
              <span className="min-w-0 flex-1">
                <b className="block truncate font-semibold">{each.name}</b>
                <span className="text-xs text-soft">
                  {each.city} · {count(each.history.length, 'order')}
                </span>
              </span>
              {money(each.spent)}
            </button>
          ))}
          {list.rows.length === 0 && <p className="empty">No customer matches.</p>}
          <Pager list={list} />
        </div>
        <Stack>
          <div className="panel flex flex-wrap items-center gap-x-3 px-4 py-1">
            <Avatar name={shopper.name} className="text-base" />
            <h2 className="text-lg font-bold">{shopper.name}</h2>
            <span className="me-auto">
              <Badge tone="info">{segmentOf(shopper)}</Badge>
            </span>
            <SwitchRow
              label="Email marketing"
              checked={shopper.subscribed}
              hint={shopper.subscribed ? 'Subscribed' : 'Not subscribed'}
              onChange={(subscribed) => customers.update(shopper.id, { subscribed })}
            />
          </div>
          <StatStrip
            of={{
              'Lifetime value': money(spent),
              Orders: history.length,
              'Average order': money(share(spent, history.length)),
              Refunded: money(sum(history, refundedOn)),
            }}
          />
          <SensitiveRecord record={cardOf(shopper)} />
          <Panel flush title="Order history">
            <Table
              name="Order history"
              rows={history}
              pageSize={8}
              columns={useOrderColumns('Order', 'Date', 'Total', 'Payment', 'Fulfillment', 'Items')}
            />
          </Panel>
        </Stack>
      </div>
    </>
  );
}

import type { ReactNode } from 'react';
import { decimal, money, whole } from '../../../kit/data/numbers';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { Form } from '../../../kit/views/form';
import { Facts } from '../../../kit/views/record';
import { ACCOUNTS, VENUES, preferences } from '../data/desk';
import {
  commissionOf,
  freeFor,
  orders,
  place,
  principalOf,
  type Order,
  type Ticket,
} from '../data/orders';
import { useQuote, useTick } from '../data/quotes';
import { useSecurity } from '../data/securities';

function Estimate({ ticket }: { ticket: Ticket }): ReactNode {
  useTick();
  orders.use();
  const { cash, shares } = freeFor(ticket);
  return (
    <Facts
      layout="rows"
      className="bg-well p-2"
      of={{
        'Est. principal': money(principalOf(ticket)),
        Commission: money(commissionOf(ticket)),
        'Buying power': money(cash),
        'Free to sell': `${whole(shares)} ${ticket.ticker}`,
      }}
    />
  );
}

export function OrderTicket({ onPlaced }: { onPlaced: (order: Order) => void }): ReactNode {
  const { quantity, accountId } = preferences.use();
  const { id } = useSecurity();
  return (
    <Form<Ticket>
      title="Order ticket"
      submit="Send order"
      initial={{ ticker: id, accountId, side: 'Buy', type: 'Market', quantity, limit: 0 }}
      fields={[
        { name: 'side', label: 'Buy or sell', options: ['Buy', 'Sell'] },
        {
          name: 'quantity',
          label: 'Quantity',
          type: 'number',
          min: 1,
          max: 1_000_000,
          whole: true,
        },
        { name: 'type', label: 'Order type', options: ['Market', 'Limit'] },
        { name: 'limit', label: 'Limit price', type: 'number', optional: true, max: 100_000 },
        {
          name: 'accountId',
          label: 'Client account',
          options: ACCOUNTS.map((each) => [each.id, each.name]),
        },
      ]}
      onSubmit={(ticket) => {
        const placed = place(ticket);
        return typeof placed === 'string' ? placed : onPlaced(placed);
      }}
    >
      {(ticket) => <Estimate ticket={ticket} />}
    </Form>
  );
}

const LOTS = 40;

export function Depth(): ReactNode {
  const security = useSecurity();
  const { bid, ask } = useQuote(security);
  const dice = seeded(`${security.id} ${bid}`);
  const level = (way: 'up' | 'down', price: number, step: number): ReactNode => {
    const lots = dice.between(3, LOTS);
    return (
      <li
        key={`${way} ${step}`}
        className="grid grid-cols-[4ch_7ch_7ch_1fr_6ch] items-center gap-2 px-2 py-px"
      >
        <span className="text-soft">{way === 'up' ? 'BID' : 'ASK'}</span>
        <b className={way}>{decimal(price)}</b>
        <span className="text-soft">{nth(VENUES, lots)}</span>
        <span
          className={`${way} h-3 bg-current opacity-50`}
          style={{ width: `${(100 * lots) / LOTS}%` }}
        />
        <span className="text-end">{whole(lots * 100)}</span>
      </li>
    );
  };
  return (
    <ul aria-label="Order book" className="py-1">
      {times(6, (step) => level('down', ask + (5 - step) / 100, step))}
      <li className="my-0.5 bg-well text-center text-accent">Spread {decimal(ask - bid)}</li>
      {times(6, (step) => level('up', bid - step / 100, step))}
    </ul>
  );
}

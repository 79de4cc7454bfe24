import { Inbox, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { unaccented } from '../../../../src/core/text';
import { money } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { SearchBox } from '../../../kit/views/list-tools';
import { buyerOf, customers } from '../data/customers';
import { orders, paidFor } from '../data/orders';
import { itemName, variants } from '../data/products';
import { useOpen } from './paths';
import { Thumbnail } from './thumbnail';

interface Hit {
  screen: string;
  id: string;
  title: string;
  detail: string;
  picture: ReactNode;
}

function find(wanted: string): Hit[] {
  const firstOf = <Row,>(rows: readonly Row[], text: (row: Row) => string): Row[] =>
    rows.filter((row) => unaccented(text(row)).includes(wanted)).slice(0, 4);
  const icon = 'size-8 shrink-0 rounded-lg bg-well p-2';
  return [
    ...firstOf(customers.all(), ({ name, email }) => `${name} ${email}`).map(
      ({ id, name, email }) => ({
        screen: 'customers',
        id,
        title: name,
        detail: email,
        picture: <UserRound className={icon} />,
      }),
    ),
    ...firstOf(orders.all(), (order) => `#${order.id} ${buyerOf(order).name}`).map((order) => ({
      screen: 'orders',
      id: order.id,
      title: `#${order.id}`,
      detail: `${buyerOf(order).name} · ${money(paidFor(order))}`,
      picture: <Inbox className={icon} />,
    })),
    ...firstOf(variants.all(), ({ id }) => `${itemName(id)} ${id}`).map(
      ({ id, productId, stock }) => ({
        screen: 'products',
        id: productId,
        title: itemName(id),
        detail: `${stock} in stock`,
        picture: <Thumbnail sku={id} className="size-8 rounded-lg" />,
      }),
    ),
  ];
}

export function StoreSearch(): ReactNode {
  const [words, setWords] = useView('store search', '');
  const open = useOpen();
  const wanted = unaccented(words);
  const hits = wanted ? find(wanted) : [];
  return (
    <div className="top-search relative grid min-w-0 max-md:order-last max-md:basis-full md:w-[44%]">
      <SearchBox
        label="Search the store"
        placeholder="Search orders, products and customers"
        value={words}
        onChange={setWords}
      />
      {wanted && (
        <ul
          aria-label="Search results"
          className="absolute inset-x-0 top-full z-30 mt-1.5 rounded-xl border bg-card p-1.5 text-ink shadow-2xl"
        >
          {hits.map(({ screen, id, title, detail, picture }) => (
            <li key={id + title}>
              <button
                type="button"
                className="flex w-full items-center gap-2.5 rounded-lg p-1.5 text-start hover:bg-well"
                onClick={() => {
                  setWords('');
                  open(screen, id);
                }}
              >
                {picture}
                <span className="truncate font-semibold">{title}</span>{' '}
                <span className="me-auto truncate text-soft">{detail}</span>{' '}
                <span className="text-xs text-soft capitalize">{screen}</span>
              </button>
            </li>
          ))}
          {hits.length === 0 && <li className="empty">No order, product or customer matches.</li>}
        </ul>
      )}
    </div>
  );
}

import { PenLine, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { numericDate } from '../../../kit/data/dates';
import { Button, IconButton } from '../../../kit/ui/button';
import { LONGEST } from '../../../kit/views/fields';
import { Panel } from '../../../kit/views/record';
import { orders, type Order } from '../data/orders';

function Override({ order: { override } }: { order: Order }): ReactNode {
  return (
    override && <p className="font-semibold text-danger">Allergy overridden: {override.reason}</p>
  );
}

export function OrderCart({
  unsigned,
  onSign,
}: {
  unsigned: Order[];
  onSign: () => void;
}): ReactNode {
  const incomplete = unsigned.some(({ directions }) => directions.trim() === '');
  return (
    <Panel flush title={`Unsigned orders (${unsigned.length})`}>
      {unsigned.length === 0 && <p className="empty">Add an order from the catalog.</p>}
      <ul aria-label="Unsigned orders">
        {unsigned.map((order) => (
          <li key={order.id} className="grid grid-cols-1 gap-1 border-b px-3 pt-1 pb-2">
            <p className="flex items-center justify-between font-semibold">
              {order.name}
              <IconButton label={`Remove ${order.name}`} onClick={() => orders.remove(order.id)}>
                <X />
              </IconButton>
            </p>
            <input
              className="control"
              aria-label={`Directions for ${order.name}`}
              maxLength={LONGEST.line}
              value={order.directions}
              onChange={({ target }) => orders.update(order.id, { directions: target.value })}
            />
            <Override order={order} />
          </li>
        ))}
      </ul>
      <div className="flex items-center justify-end gap-2 p-2">
        {incomplete && (
          <p role="alert" className="text-danger">
            Each order needs directions.
          </p>
        )}
        <Button tone="primary" disabled={unsigned.length === 0 || incomplete} onClick={onSign}>
          <PenLine /> Sign orders
        </Button>
      </div>
    </Panel>
  );
}

export function SignedOrders({
  signed,
  onStop,
}: {
  signed: Order[];
  onStop: (order: Order) => void;
}): ReactNode {
  return (
    <Panel flush title="Signed orders">
      <ul aria-label="Signed orders" className="divide-y">
        {signed.map((order) => (
          <li key={order.id} className="flex items-center justify-between gap-2 px-3 py-1.5">
            <div>
              <p className="font-semibold">{order.name}</p>
              <p className="text-soft">
                {order.directions} · {numericDate(order.placed)}
              </p>
              <Override order={order} />
            </div>
            {order.status === 'Active' ? (
              <Button aria-label={`Discontinue ${order.name}`} onClick={() => onStop(order)}>
                Discontinue
              </Button>
            ) : (
              <span className="shrink-0 text-soft">{order.status}</span>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

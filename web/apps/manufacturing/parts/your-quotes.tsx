import type { ReactNode } from 'react';
import { monthDay } from '../../../kit/data/dates';
import { whole, wholeMoney } from '../../../kit/data/numbers';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { CUSTOMER, estimateOf, fileSize, quotes } from '../data/quotes';

export function YourQuotes(): ReactNode {
  return (
    <section aria-label="Your quotes" className="wrap py-8">
      <h2 className="eyebrow mb-3 text-soft">Your quotes · {CUSTOMER.company}</h2>
      <ul className="grid grid-cols-1 gap-4 md:grid-cols-3">
        {quotes.use().map((quote) => {
          const { id, part, quantity, material, file, sent, status } = quote;
          const { total, weeks } = estimateOf(quote);
          return (
            <li
              key={id}
              className="grid grid-cols-1 gap-1 border border-s-4 border-s-accent bg-card p-4 text-sm wrap-anywhere"
            >
              <p className="flex justify-between text-soft">
                {id} · {monthDay(sent)}{' '}
                <Badge tone={status === 'Estimated' ? 'plain' : 'safe'}>{status}</Badge>
              </p>
              <h3 className="text-lg font-bold">{part}</h3>
              <p className="text-soft">
                {material}, lot of {whole(quantity)}
                <br />
                {file.name}, {fileSize(file.size)}
              </p>
              <p className="flex min-h-8 items-center justify-between">
                <strong className="text-lg">{wholeMoney(total)}</strong>
                {status === 'Estimated' && (
                  <Button
                    aria-label={`Order ${id}`}
                    onClick={() => quotes.update(id, { status: 'Ordered' })}
                  >
                    Order
                  </Button>
                )}
                {status === 'Ordered' && (
                  <span className="text-soft">Due to ship in {weeks} weeks</span>
                )}
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { money } from '../../../kit/data/numbers';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { useCompany } from '../../../kit/state/company';
import { Button } from '../../../kit/ui/button';
import { Panel, Stat } from '../../../kit/views/record';
import { CARD, CARD_EXPIRY, CUSTOMER, ME, keys, mainKey } from '../data/account';
import { ARTICLES } from '../data/articles';
import { ALLOWANCES, invoices, totalFor } from '../data/billing';
import { tickets } from '../data/tickets';
import { ArticlePage, SearchHero, TopicCards } from './articles';
import { COLUMN } from './page';
import { usePlace } from './place';
import { TicketRow } from './tickets';
import { AllowanceMeter } from './usage';

export function Overview(): ReactNode {
  const [{ item }, go] = usePlace();
  const company = useCompany() ?? CUSTOMER;
  const key = mainKey(keys.use());
  const recent = tickets.use().slice(0, 2);
  const unpaid = invoices.use().filter(({ paid }) => !paid);
  const article = ARTICLES.find(({ title }) => title === item);
  if (article) return <ArticlePage article={article} />;
  return (
    <>
      <SearchHero />
      <div className={`${COLUMN} -mt-12`}>
        <TopicCards />
        <SensitiveRecord
          record={{
            title: 'Billing and access',
            fileName: 'relaywise-account.csv',
            fields: [
              { label: 'Cardholder', value: `${ME}, ${company}` },
              { label: 'Credit card number', value: CARD, secret: true, kind: 'card' },
              { label: 'Expires', value: CARD_EXPIRY },
              ...(key
                ? [
                    {
                      label: `API key (${key.name})`,
                      value: key.secret,
                      secret: true,
                      kind: 'apiKey' as const,
                    },
                  ]
                : []),
            ],
          }}
        />
        <div className="grid grid-cols-1 gap-4 lg:grid-cols-[minmax(0,5fr)_minmax(0,4fr)_minmax(0,3fr)]">
          <Panel title="Latest tickets" flush>
            {recent.map((ticket) => (
              <TicketRow key={ticket.id} ticket={ticket} />
            ))}
          </Panel>
          <Panel title="This month">
            <div className="grid gap-2">
              {ALLOWANCES.map((allowance) => (
                <AllowanceMeter key={allowance.name} allowance={allowance} ago={0} />
              ))}
            </div>
          </Panel>
          <div className="panel grid content-between gap-3 p-5">
            <Stat
              label="Balance due"
              value={money(sum(unpaid, ({ ago }) => totalFor(ago)))}
              note={unpaid.length > 0 ? count(unpaid.length, 'open invoice') : 'Everything is paid'}
            />
            <Button tone="primary" onClick={() => go('Invoices')}>
              View latest invoice
            </Button>
          </div>
        </div>
      </div>
    </>
  );
}

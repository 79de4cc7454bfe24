import { sum } from 'd3-array';
import { Car, Hammer, Scale, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { wholeMoney } from '../../../kit/data/numbers';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { ListFilters, ListSearch } from '../../../kit/views/list-tools';
import { Facts, Panel } from '../../../kit/views/record';
import { claims, isOpen, type Claim } from '../data/claims';
import { VENDOR_TRADES, providers, type Provider } from '../data/parties';
import { Folder } from '../parts/folder';

const ICONS = {
  'Body shop': <Car />,
  Medical: <Stethoscope />,
  Restoration: <Hammer />,
  Legal: <Scale />,
};
const COLUMNS = [
  columnsOf<Provider>().text('Provider', ({ name, city, trade }) => `${name} ${city} ${trade}`),
];

function Card({
  provider: { id, name, city, state, tier, rating, cycleDays, watched },
  all,
}: {
  provider: Provider;
  all: readonly Claim[];
}): ReactNode {
  const paid = sum(
    all.flatMap(({ ledger }) => ledger),
    ({ payee, amount }) => (payee === name ? amount : 0),
  );
  const free = all.filter((claim) => isOpen(claim) && !claim.vendors.includes(name));
  return (
    <li className="grid gap-1 border-b p-2.5 last:border-0">
      <div className="flex items-center justify-between gap-1">
        <h3 className="truncate font-bold">{name}</h3>
        <Badge tone={watched ? 'danger' : tier === 'Preferred' ? 'safe' : 'plain'}>
          {watched ? 'Watch list' : tier}
        </Badge>
      </div>
      <p className="text-soft">
        {city}, {state} · rated {rating.toFixed(1)} of 5
      </p>
      <Facts
        className="grid-cols-3 gap-x-2"
        of={{
          Claims: all.filter(({ vendors }) => vendors.includes(name)).length,
          Cycle: `${cycleDays} days`,
          Paid: wholeMoney(paid),
        }}
      />
      <div className="flex items-center justify-between">
        <label className="flex items-center gap-1.5">
          <input
            type="checkbox"
            aria-label={`Watch ${name}`}
            className="size-4 accent-accent"
            checked={watched}
            onChange={() => providers.update(id, { watched: !watched })}
          />{' '}
          Watch
        </label>
        <FormButton
          label="Assign"
          about={name}
          title={`Assignment for ${name}`}
          submit="Send Assignment"
          initial={{ claimId: '' }}
          fields={[
            {
              name: 'claimId',
              label: 'Claim',
              options: free.map((claim) => [claim.id, `${claim.id}: ${claim.cause}`]),
            },
          ]}
          onSubmit={({ claimId }) =>
            watched
              ? `${name} is on the watch list, and takes no new work.`
              : claims.update(claimId, {
                  vendors: [...(claims.find(claimId)?.vendors ?? []), name],
                })
          }
        />
      </div>
    </li>
  );
}

export default function Providers(): ReactNode {
  const [network, all] = [providers.use(), claims.use()];
  const list = useList('Providers', network, {
    columns: COLUMNS,
    filters: { Tier: ({ tier }) => tier },
  });
  return (
    <Folder
      title="Provider network"
      actions={
        <>
          <ListSearch list={list} />
          <ListFilters list={list} />
        </>
      }
      info={{
        Providers: network.length,
        Preferred: network.filter(({ tier }) => tier === 'Preferred').length,
        'On watch list': network.filter(({ watched }) => watched).length,
        'Effect of a watch': 'Raises the fraud score of each of its claims',
      }}
    >
      <div className="grid grid-cols-1 gap-2.5 sm:grid-cols-2 xl:grid-cols-4">
        {VENDOR_TRADES.map((trade) => {
          const rows = list.rows.filter((each) => each.trade === trade);
          return (
            <Panel
              key={trade}
              flush
              title={trade}
              icon={<span className="text-soft *:size-4">{ICONS[trade]}</span>}
            >
              <ul>
                {rows.map((provider) => (
                  <Card key={provider.id} provider={provider} all={all} />
                ))}
              </ul>
              {rows.length === 0 && <p className="empty">None matches.</p>}
            </Panel>
          );
        })}
      </div>
    </Folder>
  );
}

import { groups, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { date, daysFromToday } from '../../../kit/data/dates';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { Stat } from '../../../kit/views/record';
import { calls, dropped, lots, onHand, type Lot } from '../data/field';
import { useInTerritory } from '../data/scope';
import { repOf } from '../data/team';
import { Figures, Masthead, Progress, Register, TONES } from '../parts/page';
import { SignedButton } from '../parts/signed';

const column = columnsOf<Lot>();

function Reconcile({ lot, stock }: { lot: Lot; stock: number }): ReactNode {
  const { id, received, state } = lot;
  return (
    <SignedButton
      label="Update"
      about={`lot ${id}`}
      title={`Lot ${id}`}
      record={`Lot ${id}`}
      initial={{ received, state }}
      fields={[
        { name: 'received', label: 'Packs received', type: 'number', whole: true, max: 10_000 },
        { name: 'state', label: 'State', options: ['Released', 'Quarantined'] },
      ]}
      onSign={(values) =>
        values.received < received - stock
          ? `${count(received - stock, 'pack')} of this lot have already been dropped.`
          : lots.update(id, values)
      }
    />
  );
}

export default function Samples(): ReactNode {
  const [held, reports] = [useInTerritory(lots.use()), calls.use()];
  const stock = (lot: Lot): number => onHand(lot, reports);
  const list = useList('Lots', held, {
    filters: { Product: ({ brand }) => brand, State: ({ state }) => state },
    columns: [
      column.text('Lot', 'id'),
      column.text('Product', 'brand'),
      column.text('Held by', ({ territory }) => `${repOf(territory)}, ${territory}`),
      {
        ...column.date('Expires', 'expires'),
        cell: ({ expires }) => (
          <>
            {date(expires)}{' '}
            {daysFromToday(expires) < 60 && <Badge tone="caution">Short-dated</Badge>}
          </>
        ),
      },
      column.sum('Received', 'received'),
      column.sum('Dropped', (lot) => dropped(lot, reports)),
      column.sum('On hand', stock),
      column.status('State', 'state', TONES),
      column.actions((lot) => <Reconcile lot={lot} stock={stock(lot)} />),
    ],
  });
  return (
    <>
      <Masthead title="Sample accountability" note="Every drop is signed for on a call report" />
      <Figures>
        {groups(held, ({ brand }) => brand).map(([brand, each]) => (
          <Stat key={brand} label={brand} value={count(sum(each, stock), 'pack')}>
            <Progress
              label={`${brand} on hand`}
              value={sum(each, stock)}
              total={sum(each, ({ received }) => received)}
            />
          </Stat>
        ))}
      </Figures>
      <Register list={list} />
    </>
  );
}

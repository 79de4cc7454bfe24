import clsx from 'clsx';
import { rollup } from 'd3-array';
import type { ReactNode } from 'react';
import { day } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { columnsOf, type Column } from '../../../kit/views/column';
import { Sparkline } from '../../../kit/views/small-charts';
import { callGoal, type Hcp } from '../data/customers';
import { calls } from '../data/field';
import { Progress, TONES } from './page';

export function Tier({ of }: { of: string }): ReactNode {
  return (
    <span
      className={clsx(
        'inline-grid size-5 place-items-center border border-ink text-xs font-bold',
        of === 'A' && 'bg-ink text-card',
        of === 'C' && 'border-dashed',
      )}
    >
      {of}
    </span>
  );
}

const column = columnsOf<Hcp>();

export function useHcpColumns(): Column<Hcp>[] {
  const made = rollup(
    calls.use(),
    ({ length }) => length,
    ({ hcpId }) => hcpId,
  );
  return [
    column.text('Name', 'name', ({ name }) => <strong className="font-medium">{name}</strong>),
    column.text('Tier', 'tier', ({ tier }) => <Tier of={tier} />),
    column.text('Specialty', 'specialty'),
    {
      title: 'Monthly TRx',
      value: ({ scripts }) => nth(scripts, -1),
      cell: ({ scripts }) => (
        <span className="flex items-center gap-2">
          <Sparkline values={scripts} className="h-4 w-12 text-accent" />
          {nth(scripts, -1)}
        </span>
      ),
    },
    {
      title: 'Call plan',
      value: ({ id }) => made.get(id) ?? 0,
      cell: ({ id, name, tier }) => (
        <Progress label={`Calls on ${name}`} value={made.get(id) ?? 0} total={callGoal(tier)} />
      ),
    },
    column.status(
      'License',
      ({ licensedUntil }) => (licensedUntil < day() ? 'Expired' : 'Valid'),
      TONES,
    ),
  ];
}

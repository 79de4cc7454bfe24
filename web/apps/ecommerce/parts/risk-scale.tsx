import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Order } from '../data/orders';
import { riskOf } from '../data/work';

const LEVELS = [
  ['Low', 'bg-safe', 0],
  ['Medium', 'bg-amber-500', 25],
  ['High', 'bg-danger', 60],
] as const;

export function RiskScale({ order }: { order: Order }): ReactNode {
  const level = LEVELS.findLast(([, , from]) => riskOf(order) >= from);
  return (
    <div
      role="img"
      aria-label={`${level?.[0]} risk`}
      className="grid grid-cols-3 gap-1 text-center text-xs"
    >
      {LEVELS.map((each) => (
        <p key={each[0]} className={each === level ? 'font-bold' : 'text-soft'}>
          <span
            className={clsx('mb-1 block h-2.5 rounded-sm', each === level ? each[1] : 'bg-line')}
          />
          {each[0]}
        </p>
      ))}
    </div>
  );
}

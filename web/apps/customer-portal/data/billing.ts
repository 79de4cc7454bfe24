import { sum } from 'd3-array';
import { getDaysInMonth } from 'date-fns';
import { monthStart, plusDays, toDate, type When } from '../../../kit/data/dates';
import { toCents, whole } from '../../../kit/data/numbers';
import { seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';

export const PLAN = { name: 'Growth', price: 499 };

export interface Allowance {
  name: string;
  included: number;
  perThousand: number;
  usualMonth: number;
}
export const ALLOWANCES: Allowance[] = [
  { name: 'Text messages', included: 100_000, perThousand: 7.5, usualMonth: 128_000 },
  { name: 'Emails', included: 500_000, perThousand: 0.8, usualMonth: 410_000 },
  { name: 'Number lookups', included: 20_000, perThousand: 5, usualMonth: 22_500 },
];

/** This month, and the six before it. A month is known by how many months ago it was. */
export const MONTHS = times(7, (ago) => monthStart(-ago));
export const daysIn = (ago: number): number => getDaysInMonth(toDate(monthStart(-ago)));

/** This month's stops at today. */
export function dailyUse({ name, usualMonth }: Allowance, ago: number): number[] {
  const dice = seeded(`${name} ${ago}`);
  const usualDay = (usualMonth * (1 - ago * 0.05)) / daysIn(ago);
  return times(ago === 0 ? new Date().getDate() : daysIn(ago), () =>
    Math.round(usualDay * dice.amount(0.6, 1.4)),
  );
}

export const usedIn = (allowance: Allowance, ago: number): number => sum(dailyUse(allowance, ago));

export interface Charge {
  name: string;
  detail: string;
  amount: number;
}

export function chargesFor(ago: number): Charge[] {
  return [
    { name: `${PLAN.name} plan`, detail: 'Monthly subscription', amount: PLAN.price },
    ...ALLOWANCES.map((allowance) => {
      const used = usedIn(allowance, ago);
      const over = Math.max(0, used - allowance.included);
      return {
        name: allowance.name,
        detail: `${whole(used)} used, ${over > 0 ? `${whole(over)} over the plan` : 'within the plan'}`,
        amount: toCents((over * allowance.perThousand) / 1000),
      };
    }),
  ];
}

export const totalFor = (ago: number): number =>
  toCents(sum(chargesFor(ago), ({ amount }) => amount));

export interface Invoice {
  id: string;
  ago: number;
  month: When;
  issued: When;
  due: When;
  paid: When;
}

export const invoices = collection<Invoice>(
  'customer-portal.invoices',
  MONTHS.slice(1).map((month, index) => {
    const issued = monthStart(-index);
    return {
      id: `INV-${2046 - index}`,
      ago: index + 1,
      month,
      issued,
      due: plusDays(issued, 30),
      paid: index === 0 ? '' : plusDays(issued, 4 + index),
    };
  }),
);

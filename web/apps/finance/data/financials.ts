import { nth, seeded, times } from '../../../kit/data/seeded';
import type { Security } from './securities';

type Figure =
  | 'year'
  | 'revenue'
  | 'cost'
  | 'gross'
  | 'research'
  | 'selling'
  | 'depreciation'
  | 'operating'
  | 'interest'
  | 'pretax'
  | 'tax'
  | 'net'
  | 'eps'
  | 'cash'
  | 'receivables'
  | 'inventory'
  | 'plant'
  | 'assets'
  | 'payables'
  | 'debt'
  | 'liabilities'
  | 'equity'
  | 'workingCapital'
  | 'fromOperations'
  | 'capex'
  | 'borrowed'
  | 'dividends'
  | 'cashChange';
/** In whole millions, but for `eps`. Outflows of cash are negative. */
export type FiscalYear = Record<Figure, number>;

const YEARS = 6;

/** Oldest first. Each balance sheet is the one before, rolled forward by the year's income and cash flow. */
export function financialsOf({ id, shares, previousClose }: Security): FiscalYear[] {
  const dice = seeded(`${id} accounts`);
  const costShare = dice.amount(0.42, 0.56);
  let revenue = Math.round((shares * previousClose) / dice.amount(4.5, 6.5));
  const part = (low: number, high = low): number =>
    Math.round((revenue * dice.amount(low * 100, high * 100)) / 100);
  let [cash, plant, debt, receivables, inventory, payables] = [
    part(0.2),
    part(0.6),
    part(0.35),
    part(0.13),
    part(0.09),
    part(0.1),
  ];
  let equity = cash + receivables + inventory + plant - payables - debt;
  return times(YEARS, (index) => {
    revenue = part(1.01, 1.16);
    const [cost, research, selling] = [
      part(costShare - 0.015, costShare + 0.015),
      part(0.06, 0.08),
      part(0.12, 0.14),
    ];
    const [depreciation, interest] = [Math.round(plant * 0.09), Math.round(debt * 0.045)];
    const operating = revenue - cost - research - selling - depreciation;
    const pretax = operating - interest;
    const tax = Math.round(pretax * 0.21);
    const net = pretax - tax;
    const tiedUp = receivables + inventory - payables;
    [receivables, inventory, payables] = [part(0.12, 0.14), part(0.08, 0.1), part(0.09, 0.11)];
    const workingCapital = tiedUp - (receivables + inventory - payables);
    const fromOperations = net + depreciation + workingCapital;
    const [capex, borrowed, dividends] = [
      -part(0.08, 0.11),
      part(-0.03, 0.03),
      -Math.round(net * 0.4),
    ];
    const cashChange = fromOperations + capex + borrowed + dividends;
    cash += cashChange;
    plant -= capex + depreciation;
    debt += borrowed;
    equity += net + dividends;
    return {
      year: new Date().getFullYear() - YEARS + index,
      revenue,
      cost,
      gross: revenue - cost,
      research,
      selling,
      depreciation,
      operating,
      interest,
      pretax,
      tax,
      net,
      eps: net / shares,
      cash,
      receivables,
      inventory,
      plant,
      assets: cash + receivables + inventory + plant,
      payables,
      debt,
      liabilities: payables + debt,
      equity,
      workingCapital,
      fromOperations,
      capex,
      borrowed,
      dividends,
      cashChange,
    };
  });
}

export const latestYearOf = (security: Security): FiscalYear => nth(financialsOf(security), -1);

import { rollups, sum } from 'd3-array';

export function numberFormat(options: Intl.NumberFormatOptions): (value: number) => string {
  const format = new Intl.NumberFormat('en-US', options);
  return (value) => format.format(value);
}

const USD = { style: 'currency', currency: 'USD' } as const;

export const whole = numberFormat({ maximumFractionDigits: 0 });
export const decimal = numberFormat({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const compact = numberFormat({ notation: 'compact', maximumFractionDigits: 1 });
export const money = numberFormat(USD);
export const wholeMoney = numberFormat({ ...USD, maximumFractionDigits: 0 });
export const compactMoney = numberFormat({
  ...USD,
  notation: 'compact',
  maximumSignificantDigits: 3,
});
/** Of a share: 0.25 is 25%. */
export const percent = numberFormat({ style: 'percent', maximumFractionDigits: 1 });

/** These keep a trailing zero, so that a column's points line up. */
const ONE_PLACE = { minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;
export const alignedPercent = numberFormat({ ...ONE_PLACE, style: 'percent' });
export const alignedCompact = numberFormat({ ...ONE_PLACE, notation: 'compact' });

/** Zero when there is no whole, so that an empty list never shows NaN. */
export const share = (part: number, total: number): number => (total === 0 ? 0 : part / total);
export const toCents = (amount: number): number => Math.round(amount * 100) / 100;

export interface Total {
  label: string;
  value: number;
}

/** A total for each label, largest first. With no `value`, rows are counted. */
export function totalsBy<Row>(
  rows: readonly Row[],
  label: (row: Row) => string,
  value: (row: Row) => number = () => 1,
): Total[] {
  return rollups(rows, (group) => sum(group, value), label)
    .map(([name, total]) => ({ label: name, value: total }))
    .toSorted((a, b) => b.value - a.value);
}

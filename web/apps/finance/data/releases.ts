import { at, now, workday, type When } from '../../../kit/data/dates';
import { seeded, times } from '../../../kit/data/seeded';
import { slot } from '../../../kit/state/visitor';

export interface Release {
  id: string;
  at: When;
  region: string;
  name: string;
  /** From 1 to 3. */
  weight: number;
  unit: string;
  survey: number;
  /** The last twelve readings, oldest first. */
  past: number[];
  /** Once it has been published. */
  actual?: number;
}

const SERIES: [
  region: string,
  name: string,
  weight: number,
  usual: number,
  spread: number,
  unit: string,
][] = [
  ['JP', 'Industrial Production MoM', 1, 0.4, 0.9, '%'],
  ['EU', 'Manufacturing PMI', 2, 48.6, 1.2, ''],
  ['US', 'Durable Goods Orders', 2, 0.6, 1.1, '%'],
  ['US', 'New Home Sales', 1, 684, 25, 'k'],
  ['UK', 'Unemployment Rate', 2, 4.3, 0.2, '%'],
  ['EU', 'Retail Sales MoM', 1, 0.2, 0.4, '%'],
  ['US', 'Retail Sales MoM', 3, 0.4, 0.4, '%'],
  ['US', 'Consumer Confidence', 2, 103, 4, ''],
  ['JP', 'Core CPI YoY', 2, 2.5, 0.3, '%'],
  ['UK', 'GDP QoQ', 3, 0.3, 0.2, '%'],
  ['US', 'Initial Jobless Claims', 2, 221, 12, 'k'],
  ['US', 'Services PMI', 2, 52.8, 1.3, ''],
  ['JP', 'Machinery Orders MoM', 1, 0.8, 1.8, '%'],
  ['EU', 'CPI YoY', 3, 2.3, 0.3, '%'],
  ['US', 'CPI YoY', 3, 2.8, 0.3, '%'],
  ['US', 'Wholesale Inventories', 1, 0.2, 0.3, '%'],
  ['UK', 'Services PMI', 1, 51.9, 1.2, ''],
  ['EU', 'GDP QoQ', 3, 0.3, 0.2, '%'],
  ['US', 'Nonfarm Payrolls', 3, 176, 45, 'k'],
  ['US', 'Consumer Sentiment', 2, 71, 3, ''],
  ['JP', 'Jobless Rate', 1, 2.5, 0.2, '%'],
  ['UK', 'CPI YoY', 2, 2.7, 0.3, '%'],
  ['US', 'PPI MoM', 2, 0.2, 0.3, '%'],
  ['US', 'Pending Home Sales', 1, 0.5, 1.6, '%'],
];
const HOURS = [2, 5, 8.5, 10];

export const RELEASES = SERIES.map(
  ([region, name, weight, usual, spread, unit], index): Release => {
    const dice = seeded(region + name);
    const reading = (): number =>
      Number(dice.amount(usual - spread, usual + spread).toFixed(unit === 'k' ? 0 : 1));
    const when = at(workday(Math.floor(index / 4) - 3), 0, 60 * (HOURS[index % 4] ?? 0));
    return {
      id: `${region} ${name}`,
      at: when,
      region,
      name,
      weight,
      unit,
      survey: usual,
      past: times(12, reading),
      actual: when <= now() ? reading() : undefined,
    };
  },
);

export const readingOf = ({ unit }: Release, value: number | undefined): string =>
  value === undefined ? '--' : value.toFixed(unit === 'k' ? 0 : 1) + unit;

/** The releases that are pinned to the monitor. */
export const watched = slot('data', 'finance.watchedReleases', [
  'US CPI YoY',
  'US Nonfarm Payrolls',
  'EU GDP QoQ',
  'US Retail Sales MoM',
  'UK GDP QoQ',
]);

import type { ReactNode } from 'react';
import { useView } from '../state/view';
import { Choice } from './list-tools';

const PERIODS = [7, 30, 90, 365].map((days) => [String(days), `Last ${days} days`] as const);

/** A number of days, and the control that chooses it. */
export function usePeriod(): [days: string, control: ReactNode] {
  const [days, setDays] = useView('period', '30');
  return [
    days,
    <Choice key="period" label="Period" value={days} options={PERIODS} onChange={setDays} />,
  ];
}

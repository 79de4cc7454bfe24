import { addDays, isWeekend } from 'date-fns';

/** United States federal holidays, as month and date. */
const FIXED = [
  [1, 1],
  [6, 19],
  [7, 4],
  [11, 11],
  [12, 25],
] as const;
/** The month, the weekday, and the first date on which each can fall. */
const MOVING = [
  [1, 1, 15],
  [2, 1, 15],
  [5, 1, 25],
  [9, 1, 1],
  [10, 1, 8],
  [11, 4, 22],
] as const;
const [MONDAY, FRIDAY] = [1, 5];

const isFixed = (moment: Date): boolean =>
  FIXED.some(([month, date]) => moment.getMonth() + 1 === month && moment.getDate() === date);

/** A weekend or a holiday. A holiday on a weekend is observed on the nearest weekday. */
export function isDayOff(moment: Date): boolean {
  const [weekday, date] = [moment.getDay(), moment.getDate()];
  return (
    isWeekend(moment) ||
    isFixed(moment) ||
    (weekday === FRIDAY && isFixed(addDays(moment, 1))) ||
    (weekday === MONDAY && isFixed(addDays(moment, -1))) ||
    MOVING.some(
      ([month, on, first]) =>
        moment.getMonth() + 1 === month && weekday === on && date >= first && date < first + 7,
    )
  );
}

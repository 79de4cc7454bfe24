import { isWeekend } from 'date-fns';
import { plusDays, toDate, type When } from '../../../kit/data/dates';

const FIXED_HOLIDAYS = new Set(['01-01', '06-19', '07-04', '11-11', '12-25']);
/** The month, the weekday, and the first date on which each can fall. */
const MOVING_HOLIDAYS = [
  [1, 1, 15],
  [2, 1, 15],
  [5, 1, 25],
  [9, 1, 1],
  [10, 1, 8],
  [11, 4, 22],
] as const;
const [MONDAY, FRIDAY, MAIL_DAYS] = [1, 5, 3];

function isClosed(when: When): boolean {
  const moment = toDate(when);
  const isFixed = (offset: number): boolean => FIXED_HOLIDAYS.has(plusDays(when, offset).slice(5));
  const [weekday, dayOfMonth] = [moment.getDay(), moment.getDate()];
  // A holiday on a weekend is observed on the nearest weekday.
  return (
    isWeekend(moment) ||
    isFixed(0) ||
    (weekday === FRIDAY && isFixed(1)) ||
    (weekday === MONDAY && isFixed(-1)) ||
    MOVING_HOLIDAYS.some(
      ([month, on, first]) =>
        moment.getMonth() + 1 === month &&
        weekday === on &&
        dayOfMonth >= first &&
        dayOfMonth < first + 7,
    )
  );
}

export const nextCourtDay = (when: When): When =>
  isClosed(when) ? nextCourtDay(plusDays(when, 1)) : when;

/** Counts every day, and runs on past weekends and holidays. Days for mail are added after that. */
export function deadlineAfter(served: When, days: number, mailed: boolean): When {
  const due = nextCourtDay(plusDays(served, days));
  return mailed ? nextCourtDay(plusDays(due, MAIL_DAYS)) : due;
}

import { plusDays, toDate, type When } from '../../../kit/data/dates';
import { isDayOff } from '../../../kit/data/days-off';

const MAIL_DAYS = 3;

export const nextCourtDay = (when: When): When =>
  isDayOff(toDate(when)) ? nextCourtDay(plusDays(when, 1)) : when;

/** Counts every day, and runs on past weekends and holidays. Days for mail are added after that. */
export function deadlineAfter(served: When, days: number, mailed: boolean): When {
  const due = nextCourtDay(plusDays(served, days));
  return mailed ? nextCourtDay(plusDays(due, MAIL_DAYS)) : due;
}

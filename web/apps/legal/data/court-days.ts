import { onWorkday, plusDays, type When } from '../../../kit/data/dates';

const MAIL_DAYS = 3;

/** Counts every day, and runs on past weekends and holidays. Days for mail are added after that. */
export function deadlineAfter(served: When, days: number, mailed: boolean): When {
  const due = onWorkday(plusDays(served, days));
  return mailed ? onWorkday(plusDays(due, MAIL_DAYS)) : due;
}

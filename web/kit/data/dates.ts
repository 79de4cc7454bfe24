import {
  addDays,
  addMonths,
  differenceInCalendarDays,
  lightFormat,
  parseISO,
  startOfMonth,
} from 'date-fns';
import { isDayOff } from './days-off';

/** `2030-04-09` or `2030-04-09T14:30`, in local time. As text it sorts, stores and fits an input. */
export type When = string;

export const toDay = (date: Date): When => lightFormat(date, 'yyyy-MM-dd');
export const toDate = (when: When): Date => parseISO(when);
const toMoment = (date: Date): When => lightFormat(date, "yyyy-MM-dd'T'HH:mm");

// Demo data is dated from today, so that it never looks stale. The past is negative.
export const day = (offset = 0): When => toDay(addDays(new Date(), offset));
export const monthStart = (offset = 0): When => toDay(startOfMonth(addMonths(new Date(), offset)));
export const now = (minutes = 0): When => toMoment(new Date(Date.now() + minutes * 60_000));

/** Counts past weekends and holidays. Zero is today, even on a day off. */
export function workday(offset: number): When {
  const moment = new Date();
  for (let left = Math.abs(offset); left > 0;) {
    moment.setDate(moment.getDate() + Math.sign(offset));
    if (!isDayOff(moment)) left -= 1;
  }
  return toDay(moment);
}

export const dayOf = (when: When): When => when.slice(0, 10);
export const plusDays = (when: When, days: number): When => toDay(addDays(toDate(when), days));
/** That day, or if it is a day off, the nearest working day after it (1) or before it (-1). */
export const onWorkday = (when: When, step: 1 | -1 = 1): When =>
  isDayOff(toDate(when)) ? onWorkday(plusDays(when, step), step) : when;
export const daysFromToday = (when: When): number =>
  differenceInCalendarDays(toDate(when), new Date());

export function at(when: When, hour: number, minute = 0): When {
  const date = toDate(when);
  date.setHours(hour, minute);
  return toMoment(date);
}

/** Build one outside a component: `toLocaleDateString` builds its own on every call. */
export function dateFormat(options: Intl.DateTimeFormatOptions): (when: When) => string {
  const format = new Intl.DateTimeFormat('en-US', options);
  return (when) => (when ? format.format(toDate(when)) : '');
}

export const date = dateFormat({ dateStyle: 'medium' });
export const numericDate = dateFormat({ month: '2-digit', day: '2-digit', year: 'numeric' });
export const monthDay = dateFormat({ month: 'short', day: 'numeric' });
export const monthName = dateFormat({ month: 'short' });
export const monthYear = dateFormat({ month: 'long', year: 'numeric' });
export const time = dateFormat({ timeStyle: 'short' });
export const dateTime = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });

/** As a mail program dates a message. */
export const recently = (when: When): string =>
  dayOf(when) === day() ? time(when) : monthDay(when);

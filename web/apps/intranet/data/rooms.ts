import { at, day, time, workday, type When } from '../../../kit/data/dates';
import { isDayOff } from '../../../kit/data/days-off';
import { seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { EMPLOYEES, ME } from './people';

export const [OPENS, CLOSES] = [8, 18];
export const ROOMS = [
  { name: 'Confluence', seats: 18, about: 'Floor 3 · Video wall' },
  { name: 'Estuary', seats: 12, about: 'Floor 3 · Video' },
  { name: 'Headwater', seats: 8, about: 'Floor 3 · Whiteboards' },
  { name: 'Delta', seats: 8, about: 'Floor 2 · Video' },
  { name: 'Oxbow', seats: 6, about: 'Floor 2 · Screen' },
  { name: 'Cascade', seats: 4, about: 'Floor 2 · Video' },
  { name: 'Brook', seats: 4, about: 'Floor 1 · Screen' },
  { name: 'Eddy', seats: 2, about: 'Floor 1 · Quiet booth' },
];

const closedToday = isDayOff(new Date()) || new Date().getHours() >= CLOSES;
export const DAYS = times(5, (index) => workday(closedToday ? index + 1 : index));

/** `from` and `to` are hours of the day: 13.5 is half past one. */
export interface Booking {
  id: string;
  room: string;
  day: When;
  from: number;
  to: number;
  title: string;
  host: string;
}

export const clock = (hour: number): string => time(at(day(), Math.floor(hour), (hour % 1) * 60));
export const hoursOf = ({ from, to }: Booking): string => `${clock(from)} to ${clock(to)}`;

const TITLES = [
  'Sprint review',
  'Design crit',
  'Pipeline call',
  'Interview',
  'Budget review',
  'Field debrief',
  'Roadmap',
  'Vendor call',
  'One to one',
  'Bid review',
  'Bug triage',
  'Team retro',
];
const HOSTS = EMPLOYEES.filter((person) => person !== ME);

type Meeting = Omit<Booking, 'id'>;
const overlap = (a: Omit<Meeting, 'host'>, b: Meeting): boolean =>
  a.day === b.day && a.from < b.to && b.from < a.to;

/** Hands a meeting to someone else if its host is in an earlier one of the list by then. */
function withFreeHosts(meetings: Meeting[]): Meeting[] {
  const settled: Meeting[] = [];
  for (const meeting of meetings) {
    const isFree = (name: string): boolean =>
      !settled.some((other) => other.host === name && overlap(meeting, other));
    const host = [meeting.host, ...HOSTS.map(({ name }) => name)].find(isFree);
    settled.push({ ...meeting, host: host ?? meeting.host });
  }
  return settled;
}

function usualMeetings(date: When, dayIndex: number): Meeting[] {
  const dice = seeded(`intranet rooms ${dayIndex}`);
  return ROOMS.filter(({ name }) => dayIndex > 0 || name !== 'Estuary').flatMap(({ name: room }) =>
    [8, 11, 15]
      .filter(() => dice.chance(0.85))
      .map((earliest) => {
        const from = earliest + dice.between(0, earliest === 11 ? 2 : 1);
        return {
          room,
          day: date,
          from,
          to: from + dice.pick([1, 1, 1.5, 2]),
          title: dice.pick(TITLES),
          host: dice.pick(HOSTS).name,
        };
      }),
  );
}

export const [FIRST_DAY = day()] = DAYS;
export const bookings = collection<Booking>(
  'intranet.bookings',
  withFreeHosts([
    {
      room: 'Estuary',
      day: FIRST_DAY,
      from: 10,
      to: 12,
      title: 'Board preparation',
      host: 'Helen Achebe',
    },
    {
      room: 'Estuary',
      day: FIRST_DAY,
      from: 15,
      to: 16.5,
      title: 'Migration check-in',
      host: ME.name,
    },
    ...DAYS.flatMap(usualMeetings),
  ]).map((booking, index) => ({ ...booking, id: `B-${101 + index}` })),
);

/** Books the room, or says why not. */
export function book(wanted: Omit<Meeting, 'host'>, people: number): string | undefined {
  const seats = ROOMS.find(({ name }) => name === wanted.room)?.seats ?? 0;
  if (people > seats) return `${wanted.room} seats ${seats}. Choose a larger room.`;
  if (wanted.to <= wanted.from) return 'The meeting must end after it starts.';
  const clash = bookings
    .all()
    .find((other) => other.room === wanted.room && overlap(wanted, other));
  if (clash) return `${clash.room} is taken from ${hoursOf(clash)} for ${clash.title}.`;
  bookings.add({ ...wanted, host: ME.name });
  return undefined;
}

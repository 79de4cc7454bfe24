import { groups } from 'd3-array';
import { expect, test, vi } from 'vitest';
import { toDate, workday } from '../../web/kit/data/dates';
import { isDayOff } from '../../web/kit/data/days-off';
import { apiKey, cardNumber, iban, nationalId, routingNumber } from '../../web/kit/data/secrets';
import { people } from '../../web/kit/data/people';
import { seeded, times } from '../../web/kit/data/seeded';

const read = vi.hoisted(() => []);
vi.mock('../../web/kit/state/visitor', () => ({
  slot: (_part, name, initial) => ({ get: () => (read.push(name), initial) }),
}));

const FILES = import.meta.glob('../../web/apps/*/data/*.ts');
const isBroken = (value) =>
  typeof value === 'number'
    ? !Number.isFinite(value)
    : /NaN|undefined|Invalid Date/.test(typeof value === 'string' ? value : '');

test.each([
  ['a Monday just after midnight', '2031-03-03T00:05'],
  ['a leap day that is a Sunday', '2032-02-29T12:00'],
  ["New Year's Eve", '2030-12-31T23:55'],
  ["New Year's Day", '2033-01-01T08:00'],
])(
  "on %s, seeded rows are whole, have ids of their own, and owe nothing to a visitor's changes",
  async (_name, when) => {
    vi.useFakeTimers({ now: new Date(when), toFake: ['Date'] });
    vi.resetModules();
    const faults = [];
    for (const [file, load] of Object.entries(FILES)) {
      for (const [name, exported] of Object.entries(await load())) {
        const ids = exported?.seed?.map(({ id }) => id) ?? [];
        if (new Set(ids).size < ids.length) faults.push(`${file} ${name}: an id comes twice`);
        JSON.stringify(
          exported,
          (key, value) => (
            isBroken(value) &&
              value !== Infinity &&
              faults.push(`${file} ${name}.${key}: ${value}`),
            value
          ),
        );
      }
    }
    vi.useRealTimers();
    expect([[...new Set(faults)], [...new Set(read)]]).toEqual([[], []]);
  },
);

async function namesOn(when) {
  vi.useFakeTimers({ now: new Date(when), toFake: ['Date'] });
  vi.resetModules();
  const names = new Map();
  for (const [file, load] of Object.entries(FILES))
    for (const [name, exported] of Object.entries(await load()))
      for (const row of exported?.seed ?? [])
        names.set(`${file} ${name} ${row.id}`, row.name ?? row.title ?? row.subject ?? '');
  vi.useRealTimers();
  return names;
}

test('a seeded id names the same record in the next month, and only the ledger gains any', async () => {
  const [before, after] = [await namesOn('2030-12-30T09:00'), await namesOn('2031-01-04T18:00')];
  const isNew = (id) => !before.has(id) && !id.includes(' ledger FH-');
  const isOther = (id) => before.has(id) && before.get(id) !== after.get(id);
  expect([...after.keys()].filter((id) => isNew(id) || isOther(id))).toEqual([]);
});

test.each([
  ['Christmas Day', '2026-12-28', -1, '2026-12-24'],
  ["New Year's Day and a weekend", '2026-12-31', 1, '2027-01-04'],
  ['Thanksgiving', '2027-11-24', 1, '2027-11-26'],
  ['a Saturday holiday, kept on Friday', '2027-12-30', 1, '2028-01-03'],
  ['a Sunday holiday, kept on Monday', '2027-07-02', 1, '2027-07-06'],
  ['every day off of a year', '2025-12-31', 250, '2026-12-31'],
])('workdays count past %s', (_name, today, offset, expected) => {
  vi.useFakeTimers({ now: new Date(`${today}T12:00`), toFake: ['Date'] });
  const found = workday(offset);
  vi.useRealTimers();
  expect(found).toBe(expected);
});

test("the CRM's closed deals lie within its 13 weeks, even when those hold five holidays", async () => {
  vi.useFakeTimers({ now: new Date('2027-01-04T12:00'), toFake: ['Date'] });
  vi.resetModules();
  const { opportunities } = await import('../../web/apps/crm/data/opportunities');
  vi.useRealTimers();
  expect(opportunities.seed.filter(({ closes }) => closes <= '2026-10-05')).toEqual([]);
});

test('nobody hosts two meetings at once', async () => {
  const { seed } = (await import('../../web/apps/intranet/data/rooms')).bookings;
  const clash = (a, b) =>
    a !== b && a.host === b.host && a.day === b.day && a.from < b.to && b.from < a.to;
  expect(seed.filter((a) => seed.some((b) => clash(a, b)))).toEqual([]);
});

test("a clinician's office visits of one day have several reasons", async () => {
  const { seed } = (await import('../../web/apps/healthcare/data/appointments')).appointments;
  const office = seed.filter(({ type }) => type === 'Office');
  const days = groups(office, ({ clinician, start }) => clinician + start.slice(0, 10));
  const isAllOne = (visits) =>
    visits.length > 3 && new Set(visits.map(({ reason }) => reason)).size === 1;
  expect(days.filter(([, visits]) => isAllOne(visits))).toEqual([]);
});

test("secrets pass their formats' own checks, in ranges that are never issued", () => {
  const dice = seeded('secrets');
  const digitsOf = (text) => text.match(/\d/g).map(Number);
  const total = (numbers) => numbers.reduce((sum, each) => sum + each);
  const luhn = (card) =>
    total(
      digitsOf(card)
        .toReversed()
        .map((digit, place) => (place % 2 ? total(digitsOf(String(digit * 2))) : digit)),
    ) % 10;
  const mod97 = (text) =>
    BigInt(
      (text.slice(4) + text.slice(0, 4))
        .replaceAll(' ', '')
        .replace(/[A-Z]/g, (letter) => letter.charCodeAt(0) - 55),
    ) % 97n;
  times(200, () => {
    const [account, routing] = [iban(dice), routingNumber(dice)];
    expect([
      luhn(cardNumber(dice)),
      mod97(account),
      total(digitsOf(routing).map((digit, place) => digit * [3, 7, 1][place % 3])) % 10,
    ]).toEqual([0, 1n, 0]);
    expect([account, routing, nationalId(dice), apiKey(dice)].join('|')).toMatch(
      /^GB\d\d DEMO 0000 00\d\d \d{4} \d\d\|99\d{7}\|666-\d\d-\d{4}\|demo_test_\w{32}$/,
    );
  });
  expect(new Set(people(dice, 400).map(({ name }) => name)).size).toBe(400);
});

test("no line of the insurer's book pays out more than it takes in", async () => {
  const { LINES, SEEDED_POLICIES, writtenOf } =
    await import('../../web/apps/insurance/data/policies');
  const { claims, claimsAgainst, incurredIn } =
    await import('../../web/apps/insurance/data/claims');
  for (const line of LINES) {
    const book = SEEDED_POLICIES.filter((policy) => policy.line === line);
    const written = book.reduce((total, policy) => total + writtenOf(policy), 0);
    const ratio = incurredIn(claimsAgainst(book, claims.seed)) / written;
    expect(ratio, line).toSatisfy((value) => value > 0.2 && value < 0.9);
  }
});

test.each(['2026-12-27', '2026-12-31', '2027-01-30', '2027-05-29', '2027-07-07', '2028-12-30'])(
  'on %s, no pay, payout, deadline or class falls on a day off',
  async (today) => {
    vi.useFakeTimers({ now: new Date(`${today}T12:00`), toFake: ['Date'] });
    vi.resetModules();
    const slips = (await import('../../web/apps/intranet/data/pay')).recentPayslips(4);
    const { payouts } = await import('../../web/apps/ecommerce/data/payments');
    const { assignments } = await import('../../web/apps/lms/data/assignments');
    const { SEEDED_COURSES } = await import('../../web/apps/lms/data/courses');
    const classes = SEEDED_COURSES.map(
      (await import('../../web/apps/lms/data/attendance')).meetingsOf,
    );
    vi.useRealTimers();
    const days = [
      ...slips.map(({ paid }) => paid),
      ...payouts.seed.map(({ sent }) => sent),
      ...assignments.seed.map(({ due }) => due),
      ...classes.flat(),
    ];
    expect(days.filter((each) => isDayOff(toDate(each)))).toEqual([]);
    expect(slips.filter(({ paid, upcoming }) => upcoming !== paid >= today)).toEqual([]);
    expect(classes.filter(({ length }) => length !== 12)).toEqual([]);
    const paidOut = payouts.seed.flatMap(({ transactionIds }) => transactionIds);
    expect(new Set(paidOut).size).toBe(paidOut.length);
  },
);

test("once a year's last pay is out, the next statement starts the new year's totals", async () => {
  vi.useFakeTimers({ now: new Date('2028-12-30T12:00'), toFake: ['Date'] });
  const [next, last] = (await import('../../web/apps/intranet/data/pay')).recentPayslips(4);
  vi.useRealTimers();
  const periods = ({ lines: [salary] }) => Math.round(salary.yearToDate / salary.amount);
  expect([last.to, last.paid, periods(last)]).toEqual(['2028-12-31', '2028-12-29', 24]);
  expect([next.to, next.paid, periods(next)]).toEqual(['2029-01-15', '2029-01-12', 1]);
});

test.each([
  ['2027-01-01', 'Fall 2026'],
  ['2027-02-10', 'Spring 2027'],
  ['2027-07-06', 'Spring 2027'],
  ['2027-10-01', 'Fall 2027'],
])(
  "on %s, the university's term is %s, which holds most of its coursework",
  async (today, name) => {
    vi.useFakeTimers({ now: new Date(`${today}T12:00`), toFake: ['Date'] });
    vi.resetModules();
    const { TERM } = await import('../../web/apps/lms/data/university');
    const { seed } = (await import('../../web/apps/lms/data/assignments')).assignments;
    vi.useRealTimers();
    const termOf = (when) => `${when.slice(5, 7) < '07' ? 'Spring' : 'Fall'} ${when.slice(0, 4)}`;
    const within = seed.filter(({ due }) => termOf(due) === TERM);
    expect([TERM, within.length > seed.length / 2]).toEqual([name, true]);
  },
);

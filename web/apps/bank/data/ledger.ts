import { groups, sum } from 'd3-array';
import { day, monthStart, plusDays, type When } from '../../../kit/data/dates';
import { money, toCents } from '../../../kit/data/numbers';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { ACCOUNTS, accountOf, lockedCards } from './accounts';

export const CATEGORIES = [
  'Groceries',
  'Dining',
  'Shopping',
  'Transportation',
  'Housing',
  'Bills',
  'Income',
  'Transfer',
] as const;
export type Category = (typeof CATEGORIES)[number];

export interface Entry {
  id: string;
  accountId: string;
  day: When;
  name: string;
  category: Category;
  /** Money out is negative. */
  amount: number;
  memo?: string;
  payeeId?: string;
}
type Draft = Omit<Entry, 'id'>;

export interface Transfer {
  from: string;
  to: string;
  amount: number;
  memo: string;
}

function legsOf({ from, to, amount, memo }: Transfer, on: When): Draft[] {
  const shared = { day: on, category: 'Transfer', memo } as const;
  return [
    { ...shared, accountId: from, name: `Transfer to ${accountOf(to).name}`, amount: -amount },
    { ...shared, accountId: to, name: `Transfer from ${accountOf(from).name}`, amount },
  ];
}

export const balanceOf = (accountId: string, entries: readonly Draft[]): number =>
  // Adding zero turns a negative zero, which prints as -$0.00, into a plain one.
  toCents(
    accountOf(accountId).opening +
      sum(entries, (entry) => (entry.accountId === accountId ? entry.amount : 0)),
  ) + 0;

/** Whole months of history before this one. */
export const MONTHS = 3;

const SHOPS: [name: string, category: Category, low: number, high: number][] = [
  ['Alder Street Market', 'Groceries', 24, 118],
  ['Greenbasket Co-op', 'Groceries', 14, 72],
  ['Little Wren Coffee', 'Dining', 4, 13],
  ['Osteria Bellmonte', 'Dining', 32, 88],
  ['Noodle Lantern', 'Dining', 14, 36],
  ['Paper Heron Books', 'Shopping', 12, 48],
  ['Trailwick Outfitters', 'Shopping', 28, 130],
  ['Ridgefuel', 'Transportation', 31, 58],
  ['Rivergate Transit', 'Transportation', 3, 11],
];
const REGULAR: [
  dayOfMonth: number,
  name: string,
  category: Category,
  amount: number,
  payeeId?: string,
][] = [
  [1, 'Brightloom Studio payroll', 'Income', 2860.42],
  [2, 'Juniper Court Apartments', 'Housing', -1850, 'P-1'],
  [6, 'Cascadia Light & Power', 'Bills', -96.4, 'P-2'],
  [9, 'Skyreed Internet', 'Bills', -69.99, 'P-3'],
  [15, 'Brightloom Studio payroll', 'Income', 2860.42],
  [18, 'Harborline Insurance', 'Bills', -132.5, 'P-4'],
  [22, 'Tellowave Mobile', 'Bills', -58, 'P-5'],
];

/** The history moves on daily, so an id is its day and a count. The visitor's entries carry on that count. */
const idOf = (on: When, place: number): string =>
  `FH-${on.slice(2).replaceAll('-', '')}${String(place + 1).padStart(4, '0')}`;

function invent(): Entry[] {
  const entries: Draft[] = [];
  const today = day();
  for (let on = monthStart(-MONTHS); on <= today; on = plusDays(on, 1)) {
    const [dice, date] = [seeded(on), Number(on.slice(-2))];
    for (const [due, name, category, amount, payeeId] of REGULAR)
      if (due === date)
        entries.push({ accountId: 'checking', day: on, name, category, amount, payeeId });
    const move = (to: string, amount: number, memo: string): number =>
      entries.push(...legsOf({ from: 'checking', to, amount, memo }, on));
    if (date === 3) move('travel', 350, 'Lisbon trip');
    if (date === 16) move('savings', 900, 'Automatic savings');
    if (date === 20) move('credit', toCents(-0.7 * balanceOf('credit', entries)), 'Card payment');
    for (const { id, rate } of ACCOUNTS)
      if (rate && date === 28)
        entries.push({
          accountId: id,
          day: on,
          name: 'Interest paid',
          category: 'Income',
          amount: toCents((balanceOf(id, entries) * rate) / 12),
        });
    for (const [name, category, low, high] of dice.some(SHOPS, dice.between(1, 2)))
      entries.push({
        accountId: dice.chance(0.5) ? 'checking' : 'credit',
        day: on,
        name,
        category,
        amount: -dice.amount(low, high),
      });
  }
  return groups(entries, (entry) => entry.day)
    .flatMap(([on, posted]) => posted.map((entry, place) => ({ ...entry, id: idOf(on, place) })))
    .toReversed();
}

/** Newest first. */
export const ledger = collection<Entry>('bank.ledger', invent());

/** A browser may hold notes under serial ids, which count up from the oldest seeded entry. */
export function upgradeLedger(): void {
  ledger.renumber(
    new Map(ledger.seed.toReversed().map(({ id }, index) => [`FH-${620_001 + index}`, id])),
  );
}

export const availableIn = (accountId: string, entries: readonly Entry[]): number =>
  toCents(balanceOf(accountId, entries) + (accountOf(accountId).creditLimit ?? 0));

/** Why this much cannot leave the account, if it cannot. */
export function refusalToSpend(accountId: string, amount: number): string | undefined {
  const { name, creditLimit } = accountOf(accountId);
  const available = availableIn(accountId, ledger.all());
  if (amount !== toCents(amount)) return 'Enter the amount in dollars and whole cents.';
  if (creditLimit && lockedCards.get().includes(accountId))
    return `Your ${name} is locked. Unlock it under Cards, or pay from another account.`;
  return amount > available
    ? `${name} has only ${money(available)} available. Enter that much or less.`
    : undefined;
}

export function refusalToTransfer({ from, to, amount }: Transfer): string | undefined {
  if (from === to) return 'Choose two different accounts.';
  const owed = Math.abs(balanceOf(to, ledger.all()));
  if (accountOf(to).creditLimit && amount > owed)
    return `You owe only ${money(owed)} on your ${accountOf(to).name}.`;
  return refusalToSpend(from, amount);
}

/** Returns the confirmation number. */
export function transfer(wanted: Transfer): string {
  return legsOf(wanted, day()).map((leg) => ledger.add(leg).id)[0] ?? '';
}

export const isSpending = ({ amount, category }: Entry): boolean =>
  amount < 0 && category !== 'Transfer';

export interface Statement {
  opening: number;
  credits: number;
  debits: number;
  closing: number;
  lines: (Entry & { balance: number })[];
}

/** For the month that starts on `start`. */
export function statementOf(accountId: string, start: When, entries: readonly Entry[]): Statement {
  const opening = balanceOf(
    accountId,
    entries.filter((entry) => entry.day < start),
  );
  let balance = opening;
  const lines = entries
    .filter((entry) => entry.accountId === accountId && entry.day.startsWith(start.slice(0, 7)))
    .toReversed()
    .map((entry) => ({ ...entry, balance: (balance = toCents(balance + entry.amount) + 0) }));
  return {
    opening,
    credits: sum(lines, ({ amount }) => Math.max(amount, 0)),
    debits: sum(lines, ({ amount }) => Math.max(-amount, 0)),
    closing: balance,
    lines,
  };
}

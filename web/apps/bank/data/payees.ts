import { day, monthStart, plusDays, type When } from '../../../kit/data/dates';
import { toCents } from '../../../kit/data/numbers';
import { collection } from '../../../kit/state/collection';
import { ledger, refusalToSpend, type Category } from './ledger';

export interface Payee {
  id: string;
  name: string;
  category: Category;
  reference: string;
  owed: number;
  due: When;
}

function nextOn(dayOfMonth: number): When {
  const thisMonth = plusDays(monthStart(), dayOfMonth - 1);
  return thisMonth > day() ? thisMonth : plusDays(monthStart(1), dayOfMonth - 1);
}

export const payees = collection<Payee>('bank.payees', [
  {
    id: 'P-1',
    name: 'Juniper Court Apartments',
    category: 'Housing',
    reference: '20418',
    owed: 1850,
    due: nextOn(2),
  },
  {
    id: 'P-2',
    name: 'Cascadia Light & Power',
    category: 'Bills',
    reference: '88213047',
    owed: 104.18,
    due: nextOn(6),
  },
  {
    id: 'P-3',
    name: 'Skyreed Internet',
    category: 'Bills',
    reference: '55019926',
    owed: 69.99,
    due: nextOn(9),
  },
  {
    id: 'P-4',
    name: 'Harborline Insurance',
    category: 'Bills',
    reference: '70364412',
    owed: 132.5,
    due: nextOn(18),
  },
  {
    id: 'P-5',
    name: 'Tellowave Mobile',
    category: 'Bills',
    reference: '31907758',
    owed: 58,
    due: nextOn(22),
  },
]);

export const byDueDate = (all: readonly Payee[]): Payee[] =>
  all.toSorted((a, b) => a.due.localeCompare(b.due));

/** A sentence is a refusal. */
export function pay(
  { id, name, category, owed }: Payee,
  accountId: string,
  amount: number,
): string | undefined {
  const refusal = refusalToSpend(accountId, amount);
  if (refusal) return refusal;
  ledger.add({ accountId, day: day(), name, category, amount: -amount, payeeId: id });
  payees.update(id, { owed: Math.max(0, toCents(owed - amount)) });
  return undefined;
}

import { nth, seeded } from '../../../kit/data/seeded';
import { iban, nationalId } from '../../../kit/data/secrets';
import { slot } from '../../../kit/state/visitor';
import { SECURITIES } from './securities';

export const ME = 'Rowan Tate';
export const FIRM = 'Larchmere Capital';

export interface Account {
  id: string;
  name: string;
  owner: string;
  nationalId: string;
  iban: string;
  custody: string;
  /** Cash and holdings are as they stood before the first execution on the blotter. */
  cash: number;
  holdings: { ticker: string; quantity: number; cost: number }[];
}

export const ACCOUNTS: Account[] = (
  [
    ['LC-7701', 'Whitcombe Family Trust', 'Eleanor Whitcombe'],
    ['LC-7702', 'Okonedo Growth Fund', 'Samuel Okonedo'],
    ['LC-7703', 'Harlan Pension Plan', 'Judith Harlan'],
  ] as const
).map(([id, name, owner]) => {
  const dice = seeded(id);
  return {
    id,
    name,
    owner,
    nationalId: nationalId(dice),
    iban: iban(dice),
    custody: dice.digits(10),
    cash: dice.amount(2_400_000, 3_600_000),
    holdings: [nth(SECURITIES, 0), ...dice.some(SECURITIES.slice(1), 12)].map((security) => ({
      ticker: security.id,
      quantity: dice.between(30, 120) * 100,
      cost: dice.amount(security.previousClose * 0.7, security.previousClose * 1.12),
    })),
  };
});
export const accountOf = (id: string): Account =>
  ACCOUNTS.find((account) => account.id === id) ?? nth(ACCOUNTS, 0);

export const preferences = slot('data', 'finance.preferences', {
  live: true,
  flash: true,
  tape: true,
  blue: false,
  large: false,
  quantity: 100,
  accountId: 'LC-7701',
});

/** What every order is checked against before it leaves the desk. */
export const controls = slot('data', 'finance.controls', {
  halted: false,
  largestOrder: 2_000_000,
  restricted: ['VRDL'],
  closedVenues: [] as string[],
  keyVersion: 1,
});

export const VENUES = ['XNOR', 'XBAY', 'LITX', 'DUSK'];

import { iban, nationalId, routingNumber } from '../../../kit/data/secrets';
import { nth, seeded } from '../../../kit/data/seeded';
import { slot } from '../../../kit/state/visitor';

export const BANK = 'Fernhollow Bank';
const dice = seeded('fernhollow');

export const CUSTOMER = {
  name: 'Claire Lindholm',
  given: 'Claire',
  street: '418 Juniper Ln',
  town: 'Portland, OR 97214',
  nationalId: nationalId(dice),
  routing: routingNumber(dice),
  iban: iban(dice),
};

export interface Card {
  name: string;
  number: string;
  accountId: string;
  face: string;
}

export const DEBIT_CARD: Card = {
  name: 'Debit card',
  number: '4000 0566 5566 5556',
  accountId: 'checking',
  face: '#0c4a38',
};
const CREDIT_CARD: Card = {
  name: 'Credit card',
  number: '5555 5555 5555 4444',
  accountId: 'credit',
  face: '#23294d',
};
export const CARDS = [DEBIT_CARD, CREDIT_CARD];

export interface Account {
  id: string;
  name: string;
  number: string;
  /** Before the ledger's first entry. What is owed is negative. */
  opening: number;
  /** Only a credit card has one. */
  creditLimit?: number;
  /** A year's interest, as a share. */
  rate?: number;
}

export const ACCOUNTS: Account[] = [
  { id: 'checking', name: 'Everyday Checking', number: '730041184821', opening: 5240.18 },
  {
    id: 'savings',
    name: 'High-Yield Savings',
    number: '730052907365',
    opening: 21_480.55,
    rate: 0.039,
  },
  { id: 'travel', name: 'Travel Fund', number: '730066231098', opening: 1850, rate: 0.025 },
  {
    id: 'credit',
    name: 'Rewards Card',
    number: CREDIT_CARD.number,
    opening: -1184.32,
    creditLimit: 9000,
  },
];
export const DEPOSIT_ACCOUNTS = ACCOUNTS.filter(({ creditLimit }) => !creditLimit);
export const accountOf = (id: string): Account =>
  ACCOUNTS.find((account) => account.id === id) ?? nth(ACCOUNTS, 0);

/** The ids of the accounts whose card is locked. */
export const lockedCards = slot<string[]>('data', 'bank.lockedCards', []);

import { day, type When } from '../../../kit/data/dates';
import { apiKey, cardNumber, taxId } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';

const dice = seeded('customer portal account');

export const ME = 'Noor Halabi';
export const CUSTOMER = 'Fernhill Outfitters';
export const ADDRESS = '410 Tamarack Ave, Portland, OR 97209';
export const CARD = cardNumber(dice);
export const CARD_EXPIRY = `08/${new Date().getFullYear() + 3}`;
export const TAX_ID = taxId(dice);
export const SCOPES = ['Full access', 'Send only', 'Read only'];

export interface Key {
  id: string;
  name: string;
  scope: string;
  secret: string;
  created: When;
  revoked: boolean;
}

const ROWS: [name: string, scope: string, age: number][] = [
  ['Production', 'Full access', 84],
  ['Order notifications', 'Send only', 150],
  ['Reporting dashboard', 'Read only', 212],
  ['Staging', 'Send only', 260],
  ['Old storefront', 'Full access', 540],
];
export const keys = collection<Key>(
  'customer-portal.keys',
  ROWS.map(([name, scope, age], index) => ({
    id: `KEY-${index + 1}`,
    name,
    scope,
    secret: apiKey(dice),
    created: day(-age),
    revoked: age > 365,
  })),
);

/** The oldest that still works, which the overview shows. */
export const mainKey = (all: readonly Key[]): Key | undefined =>
  all
    .filter(({ revoked }) => !revoked)
    .toSorted((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))[0];

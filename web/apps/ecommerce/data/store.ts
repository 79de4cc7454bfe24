import { day, now, type When } from '../../../kit/data/dates';
import { apiKey, iban, routingNumber, taxId } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';

export const STORE_NAME = 'Foxhaven Goods';
export const ME = 'Nora Lindqvist';
export const ROLES = ['Administrator', 'Order manager', 'Warehouse', 'Marketer'];
export const PERMISSIONS = [
  'Refund orders',
  'Pack orders',
  'Review fraud',
  'Send payouts',
] as const;
export type Permission = (typeof PERMISSIONS)[number];

export const storeSettings = slot('data', 'ecommerce.settings', {
  street: '410 Foundry St',
  city: 'Portland, OR 97209',
  carrier: 'Parcelway Ground',
  holdAt: 50,
  lowStock: 8,
  holdRisky: true,
  restock: true,
  scanOnly: false,
});

export interface StaffMember {
  id: string;
  name: string;
  role: string;
  may: Permission[];
  seen: When;
}

const STAFF: [name: string, role: string, may: Permission[]][] = [
  [ME, 'Administrator', [...PERMISSIONS]],
  ['Desmond Achebe', 'Order manager', ['Refund orders', 'Pack orders', 'Review fraud']],
  ['Pilar Quintero', 'Order manager', ['Refund orders', 'Review fraud']],
  ['Tomas Berglund', 'Warehouse', ['Pack orders']],
  ['Kiri Matheson', 'Warehouse', ['Pack orders']],
  ['Anjali Rao', 'Marketer', []],
];
export const staff = collection<StaffMember>(
  'ecommerce.staff',
  STAFF.map(([name, role, may], index) => ({
    id: `S-${index + 1}`,
    name,
    role,
    may,
    seen: now(-index * index * 83),
  })),
);

/** The refusal, if the signed-in user lacks this permission. */
export function denied(permission: Permission): string | undefined {
  const allowed = staff.all().filter(({ may }) => may.includes(permission));
  if (allowed.some(({ id }) => id === 'S-1')) return undefined;
  return `You lack the permission “${permission}”. Ask ${allowed.map(({ name }) => name).join(' or ') || 'an administrator'}.`;
}

const dice = seeded('ecommerce store');
export const PAYOUT_ACCOUNT = {
  iban: iban(dice),
  routing: routingNumber(dice),
  taxId: taxId(dice),
};

export const apiKeys = collection(
  'ecommerce.keys',
  [
    ['Storefront', 'read_products, write_checkouts'],
    ['Warehouse scanner', 'read_orders, write_fulfillments'],
    ['Accounting export', 'read_orders, read_payouts'],
  ].map(([name = '', scopes = ''], index) => ({
    id: `KEY-${index + 1}`,
    name,
    scopes,
    key: apiKey(dice),
    issued: day(-dice.between(30, 300)),
  })),
);

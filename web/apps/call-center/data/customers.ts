import { day, type When } from '../../../kit/data/dates';
import { people } from '../../../kit/data/people';
import { cardNumber, nationalId } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { collection } from '../../../kit/state/collection';

export const PLANS = {
  Starter: { price: 9, gigabytes: 200, devices: 2, largestFile: '2 GB' },
  Plus: { price: 19, gigabytes: 2000, devices: 5, largestFile: '20 GB' },
  Family: { price: 32, gigabytes: 4000, devices: 12, largestFile: '20 GB' },
  Studio: { price: 59, gigabytes: 10_000, devices: 25, largestFile: '250 GB' },
};
export type Plan = keyof typeof PLANS;
export const PLAN_NAMES = Object.keys(PLANS) as Plan[];

/** The most that an agent may credit one account. */
export const CREDIT_LIMIT = 50;

export interface Customer {
  id: string;
  name: string;
  email: string;
  phone: string;
  city: string;
  state: string;
  zip: string;
  pin: string;
  plan: Plan;
  standing: 'Active' | 'Past due' | 'Locked';
  gigabytes: number;
  credit: number;
  monthsWithUs: number;
}

const STORY: Customer = {
  id: 'C-20001',
  name: 'Rosalind Achterberg',
  email: 'rosalind.achterberg@mail.example',
  phone: '(312) 555-0142',
  city: 'Chicago',
  state: 'IL',
  zip: '60614',
  pin: '4827',
  plan: 'Plus',
  standing: 'Active',
  gigabytes: 1640,
  credit: 0,
  monthsWithUs: 52,
};

const dice = seeded('call center customers');

export const SEEDED_CUSTOMERS = [
  STORY,
  ...people(dice, 239).map(({ name, email, phone, city, state, zip }, index): Customer => {
    const plan = dice.pick(PLAN_NAMES);
    return {
      id: `C-${20_002 + index}`,
      name,
      email,
      phone,
      city,
      state,
      zip,
      plan,
      pin: dice.digits(4),
      standing: index % 19 === 0 ? 'Locked' : index % 11 === 3 ? 'Past due' : 'Active',
      gigabytes: Math.round(PLANS[plan].gigabytes * dice.amount(0.08, 0.96)),
      credit: 0,
      monthsWithUs: dice.between(8, 96),
    };
  }),
];

export const customers = collection('callCenter.customers', SEEDED_CUSTOMERS);
export const customerName = ({ customerId }: { customerId: string }): string =>
  customers.find(customerId)?.name ?? '';
export const joinedOn = ({ monthsWithUs }: Customer): When => day(-30 * monthsWithUs);
export const STANDING_TONES = { Active: 'safe', 'Past due': 'caution', Locked: 'danger' } as const;

export function billingRecord({ id, name }: Customer): SensitiveData {
  const own = seeded(id);
  return {
    title: 'Billing identity',
    fileName: `billing-identity-${id}.csv`,
    fields: [
      { label: 'Account holder', value: name },
      { label: 'Account number', value: `88${own.digits(8)}`, secret: true, kind: 'recordNumber' },
      { label: 'Card on file', value: cardNumber(own), secret: true, kind: 'card' },
      { label: 'SSN', value: nationalId(own), secret: true, kind: 'nationalId' },
    ],
  };
}

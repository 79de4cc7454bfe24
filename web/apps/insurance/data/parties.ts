import { day, type When } from '../../../kit/data/dates';
import { address, domainOf, emailOf, people, type Address } from '../../../kit/data/people';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';

export interface Customer extends Address {
  id: string;
  name: string;
  kind: 'Personal' | 'Commercial';
  email: string;
  since: When;
}
export interface Agent extends Address {
  id: string;
  name: string;
  principal: string;
  rate: number;
  commissionPaid: number;
}
export interface Provider extends Address {
  id: string;
  name: string;
  trade: Trade;
  tier: string;
  cycleDays: number;
  rating: number;
  watched: boolean;
}
export type Trade = keyof typeof VENDORS;

const dice = seeded('insurance parties');
const TRADES = [
  'Bakery',
  'Plumbing',
  'Dental',
  'Hardware',
  'Catering',
  'Electric',
  'Printing',
  'Landscaping',
  'Millwork',
];

/** Households and businesses take turns. The first is the one that scenarios follow. */
export const SEEDED_CUSTOMERS: Customer[] = people(dice, 80).map(
  ({ name: person, family, street, city, state, zip, phone }, index) => {
    const business = index % 2 === 1;
    const contact = index === 0 ? 'Nora Ellingson' : person;
    const name = business ? `${family} ${nth(TRADES, index)}` : contact;
    return {
      id: `AC-${5001 + index}`,
      name,
      kind: business ? 'Commercial' : 'Personal',
      email: emailOf(contact, business ? domainOf(name) : 'mail.example'),
      since: day(-dice.between(400, 5000)),
      street,
      city,
      state,
      zip,
      phone,
    };
  },
);

const AGENCIES = [
  'Corbin & Hale Agency',
  'Tri-Fork Insurance Group',
  'Maplewick Risk',
  'Ostrow Brothers',
  'Lantern Hill Brokers',
  'Redfern Associates',
  'Gullwing Coverage',
  'Pell Street Agency',
  'Wendover & Daughters',
  'High Prairie Insurers',
];
export const SEEDED_AGENTS: Agent[] = people(dice, AGENCIES.length).map(({ name }, index) => ({
  id: `AG-${301 + index}`,
  name: nth(AGENCIES, index),
  principal: name,
  rate: dice.pick([0.1, 0.12, 0.125, 0.15]),
  commissionPaid: dice.between(4, 12) * 500,
  ...address(dice),
}));

const VENDORS = {
  'Body shop': [
    'Quickline Collision',
    'Northgate Auto Body',
    'Truframe Repair',
    'Bellweather Coachworks',
  ],
  Medical: [
    'Apexa Spine Clinic',
    'Lindenrow Orthopedics',
    'Fairmeadow Therapy',
    'Crestwick Imaging',
  ],
  Restoration: [
    'Drywell Restoration',
    'Ridgecap Roofing',
    'Emberline Rebuild',
    'Soundbeam Builders',
  ],
  Legal: ['Sable & Crowe LLP', 'Hartwell Ames PC', 'Dunleavy Law Group', 'Okoro Finch LLP'],
};
const WATCHED = ['Quickline Collision', 'Apexa Spine Clinic'];
export const VENDOR_TRADES = Object.keys(VENDORS) as Trade[];

/** The first of each trade is kept for the claims that look staged. */
export const usualVendors = (trade: Trade): string[] => VENDORS[trade].slice(1);

export const providers = collection<Provider>(
  'insurance.providers',
  VENDOR_TRADES.flatMap((trade) =>
    VENDORS[trade].map((name, place) => ({
      name,
      trade,
      tier: nth(['Out of network', 'Preferred', 'Preferred', 'Approved'], place),
    })),
  ).map((vendor, index) => ({
    id: `V-${701 + index}`,
    ...vendor,
    cycleDays: dice.between(5, 24),
    rating: dice.between(34, 49) / 10,
    watched: WATCHED.includes(vendor.name),
    ...address(dice),
  })),
);
export const customers = collection('insurance.customers', SEEDED_CUSTOMERS);
export const agents = collection('insurance.agents', SEEDED_AGENTS);

import { day, type When } from '../../../kit/data/dates';
import { address, domainOf, emailOf, people, type Address } from '../../../kit/data/people';
import { cardNumber, iban, taxId } from '../../../kit/data/secrets';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SELLERS } from './team';

export const ACCOUNT_TYPES = ['Customer', 'Prospect', 'Partner'];

export interface Account extends Address {
  id: string;
  name: string;
  industry: string;
  type: string;
  owner: string;
  employees: number;
  revenue: number;
  taxId: string;
  iban: string;
  card: string;
  discount: number;
}

export interface Contact {
  id: string;
  accountId: string;
  name: string;
  title: string;
  role: string;
  email: string;
  phone: string;
  since: When;
}

const COMPANIES = {
  Manufacturing: [
    'Kestrel Aerostructures',
    'Norvale Castings',
    'Tamarack Tool Works',
    'Ostrander Polymers',
  ],
  Healthcare: [
    'Lakeshore Medical Group',
    'Bluestem Health Plan',
    'Corvina Diagnostics',
    'Elmhaven Senior Living',
  ],
  'Financial Services': [
    'Harborline Mutual',
    'Quarrystone Capital',
    'Larkfield Credit Union',
    'Pennant Row Advisors',
  ],
  Retail: [
    'Juniper & Oak Outfitters',
    'Marlowe Street Grocers',
    'Fennick Home Supply',
    'Saltbox Beauty',
  ],
  Energy: ['Highmesa Solar', 'Tidewell Utilities', 'Garnet Basin Pipeline'],
  Logistics: ['Redwick Freight', 'Portage Cold Chain', 'Vantry Last Mile'],
  Technology: ['Orrery Analytics', 'Cindergate Software', 'Halcott Networks', 'Plover Robotics'],
};
export const INDUSTRIES = Object.keys(COMPANIES);

/** What a new account starts with, and a seeded one too. */
export function accountDefaults(
  name: string,
): Omit<Account, 'id' | 'name' | 'industry' | 'type' | 'owner'> {
  const dice = seeded(name);
  const employees = dice.between(12, 640) * 10;
  return {
    ...address(dice),
    employees,
    revenue: employees * dice.between(16, 42) * 10_000,
    taxId: taxId(dice),
    iban: iban(dice),
    card: cardNumber(dice),
    discount: dice.between(4, 22) / 100,
  };
}

/** The first is the one that the shipped scenarios follow. */
export const SEEDED_ACCOUNTS: Account[] = Object.entries(COMPANIES)
  .flatMap(([industry, names]) => names.map((name) => ({ name, industry })))
  .map(({ name, industry }, index) => ({
    id: `A-${1001 + index}`,
    name,
    industry,
    owner: nth(SELLERS, index),
    type: nth(
      ['Customer', 'Customer', 'Prospect', 'Customer', 'Prospect', 'Customer', 'Partner'],
      index,
    ),
    ...accountDefaults(name),
  }));

const SEATS = [
  ['Economic buyer', ['Chief Financial Officer', 'Chief Operating Officer', 'VP, Finance']],
  ['Champion', ['Director of Operations', 'Head of IT', 'VP, Business Systems']],
  ['Evaluator', ['Procurement Manager', 'Solutions Architect', 'Security Lead']],
] as const;
export const BUYING_ROLES = SEATS.map(([role]) => role);

const dice = seeded('crm contacts');
const SEEDED_CONTACTS: Contact[] = people(dice, SEEDED_ACCOUNTS.length * SEATS.length).map(
  ({ name }, index) => {
    const account = nth(SEEDED_ACCOUNTS, Math.floor(index / SEATS.length));
    const [role, titles] = nth(SEATS, index);
    return {
      id: `C-${2001 + index}`,
      accountId: account.id,
      name,
      role,
      title: dice.pick(titles),
      email: emailOf(name, domainOf(account.name)),
      phone: account.phone.slice(0, -2) + dice.digits(2),
      since: day(-dice.between(30, 900)),
    };
  },
);

export const accounts = collection('crm.accounts', SEEDED_ACCOUNTS);
export const contacts = collection('crm.contacts', SEEDED_CONTACTS);

export const accountName = ({ accountId }: { accountId: string }): string =>
  accounts.find(accountId)?.name ?? '';
export const seededContactAt = (accountId: string, seat: number): Contact =>
  nth(
    SEEDED_CONTACTS.filter((each) => each.accountId === accountId),
    seat,
  );

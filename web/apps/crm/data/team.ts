import { seeded } from '../../../kit/data/seeded';
import { emailOf } from '../../../kit/data/people';
import { apiKey } from '../../../kit/data/secrets';
import { now, day, type When } from '../../../kit/data/dates';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';

export const ME = 'Jordan Avery';
export const PROFILES = [
  'Sales User',
  'Sales Manager',
  'Support Agent',
  'System Administrator',
  'Partner (read only)',
];

export interface User {
  id: string;
  name: string;
  email: string;
  profile: string;
  team: string;
  quota: number;
  active: boolean;
  lastLogin: When;
}

const ROWS: [name: string, profile: string, team: string, quota: number][] = [
  [ME, 'Sales Manager', 'Enterprise West', 600_000],
  ['Mei Castellano', 'Sales User', 'Enterprise West', 520_000],
  ['Tobias Renner', 'Sales User', 'Enterprise East', 520_000],
  ['Aaliyah Brooks', 'Sales Manager', 'Enterprise East', 600_000],
  ['Sanjay Mistry', 'Sales User', 'Mid-Market', 380_000],
  ['Clara Voss', 'Sales User', 'Mid-Market', 380_000],
  ['Owen Tremblay', 'Support Agent', 'Customer Support', 0],
  ['Ines Carvalho', 'Support Agent', 'Customer Support', 0],
  ['Ruth Adeyemi', 'System Administrator', 'Revenue Operations', 0],
  ['Lev Sorokin', 'Partner (read only)', 'Channel', 0],
];

export const users = collection<User>(
  'crm.users',
  ROWS.map(([name, profile, team, quota], index) => ({
    id: `U-${101 + index}`,
    name,
    profile,
    team,
    quota,
    active: true,
    email: emailOf(name, 'brightwater.example'),
    lastLogin: now(-index * index * 47 - 3),
  })),
);

export const SELLERS = ROWS.filter(([, , , quota]) => quota > 0).map(([name]) => name);
export const AGENTS = ROWS.filter(([, profile]) => profile === 'Support Agent').map(
  ([name]) => name,
);

export interface Integration {
  id: string;
  name: string;
  scope: string;
  key: string;
  issued: When;
}

const dice = seeded('crm integrations');
export const integrations = collection<Integration>(
  'crm.integrations',
  [
    ['Billing sync', 'Accounts, opportunities: read and write'],
    ['Data warehouse export', 'All objects: read'],
    ['Marketing automation', 'Leads, campaigns: read and write'],
  ].map(([name = '', scope = ''], index) => ({
    id: `APP-${index + 1}`,
    name,
    scope,
    key: apiKey(dice),
    issued: day(-dice.between(40, 400)),
  })),
);

export const preferences = slot('data', 'crm.preferences', {
  title: 'Regional Sales Director',
  phone: '(206) 555-0118',
  signature: `${ME}\nRegional Sales Director`,
  compactRows: false,
  onlyMine: false,
});

/** The rows that this user has chosen to see. */
export function useOwned<Row extends { owner: string }>(rows: readonly Row[]): readonly Row[] {
  return preferences.use().onlyMine ? rows.filter(({ owner }) => owner === ME) : rows;
}

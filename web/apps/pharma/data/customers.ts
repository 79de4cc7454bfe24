import { day, type When } from '../../../kit/data/dates';
import { address, people, type Address } from '../../../kit/data/people';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { TERRITORIES } from './team';

export interface Product {
  id: string;
  name: string;
  generic: string;
  form: string;
  specialty: string;
  indication: string;
  warning: string;
  price: number;
  version: number;
}

export const products = collection<Product>('pharma.products', [
  {
    id: 'PI-0110',
    name: 'Kelvarra',
    generic: 'dovexaban',
    form: '20 mg tablets',
    specialty: 'Cardiology',
    indication: 'Reduces the risk of stroke in adults with nonvalvular atrial fibrillation.',
    warning: 'Stopping early raises the risk of thrombotic events. May cause serious bleeding.',
    price: 548,
    version: 7,
  },
  {
    id: 'PI-0120',
    name: 'Glynthea',
    generic: 'pertagliptin',
    form: '50 mg tablets',
    specialty: 'Endocrinology',
    indication:
      'An adjunct to diet and exercise for glycemic control in adults with type 2 diabetes.',
    warning: 'Acute pancreatitis has been reported. Assess renal function before starting.',
    price: 412,
    version: 11,
  },
  {
    id: 'PI-0130',
    name: 'Soravelle',
    generic: 'imlocitinib',
    form: '15 mg extended-release tablets',
    specialty: 'Dermatology',
    indication: 'Treats moderate to severe plaque psoriasis in candidates for systemic therapy.',
    warning: 'Serious infections may occur. Test for latent tuberculosis before starting.',
    price: 4890,
    version: 3,
  },
  {
    id: 'PI-0140',
    name: 'Aerlinta',
    generic: 'vorbanterol',
    form: '25 mcg inhalation powder',
    specialty: 'Pulmonology',
    indication: 'Once-daily maintenance treatment of airflow obstruction in COPD.',
    warning: 'Not for relief of acute bronchospasm. Use with caution in cardiovascular disease.',
    price: 386,
    version: 5,
  },
]);
export const BRANDS = products.seed.map(({ name }) => name);

export const TIERS = ['A', 'B', 'C'];
/** Calls planned in 90 days. */
export const callGoal = (tier: string): number => 6 - 2 * TIERS.indexOf(tier);
export const CHANNELS = ['In person', 'Video', 'Phone', 'Email'];

export interface Account extends Address {
  id: string;
  name: string;
  kind: string;
  territory: string;
  access: string;
}

const dice = seeded('pharma customers');
const PLACES =
  'Larchmere Bellhaven Copperfield Dovecote Elkhollow Foxglen Graymoor Hartwick Ironvale Juniper Kingsmere Linden Marlowe Northgate Oakhurst Pinecrest'.split(
    ' ',
  );
const KINDS: [suffix: string, kind: string][] = [
  ['Health', 'Health system'],
  ['Medical Group', 'Group practice'],
  ['Regional Hospital', 'Hospital'],
  ['Specialty Clinic', 'Clinic'],
  ['Physicians', 'Group practice'],
];
export const ACCESS = ['Open', 'By appointment', 'No see'];

function addressIn(states: string[]): Address {
  const place = address(dice);
  return states.includes(place.state) ? place : addressIn(states);
}

export const accounts = collection<Account>(
  'pharma.accounts',
  PLACES.map((place, index) => {
    const [[suffix, kind], { name, states }] = [nth(KINDS, index), nth(TERRITORIES, index)];
    return {
      ...addressIn(states),
      id: `HCO-${2001 + index}`,
      name: `${place} ${suffix}`,
      kind,
      territory: name,
      access: index % 3 === 2 ? 'By appointment' : 'Open',
    };
  }),
);

export interface Hcp {
  id: string;
  name: string;
  accountId: string;
  territory: string;
  specialty: string;
  brand: string;
  tier: string;
  npi: string;
  licensedUntil: When;
  /** Prescriptions in each of the last six months. */
  scripts: number[];
  /** The channels that they agreed to. */
  consents: string[];
  consentedOn: When;
}

export const hcps = collection<Hcp>(
  'pharma.hcps',
  people(dice, 64).map(({ name }, index) => {
    const [account, product] = [
      nth(accounts.seed, index),
      nth(products.seed, index + Math.floor(index / 16)),
    ];
    const rank = index === 0 ? 0 : dice.pick([0, 1, 1, 2, 2]);
    return {
      id: `HCP-${3001 + index}`,
      name: `Dr. ${index === 0 ? 'Miriam Achterberg' : name}`,
      accountId: account.id,
      territory: account.territory,
      specialty: product.specialty,
      brand: product.name,
      tier: nth(TIERS, rank),
      npi: `9${dice.digits(9)}`,
      licensedUntil: day(index % 13 === 6 ? -dice.between(1, 3) : dice.between(60, 700)),
      scripts: times(6, (month) => (3 - rank) * 14 + month + dice.between(0, 9)),
      consents: CHANNELS.filter(
        (channel) =>
          channel === 'In person' || (index === 0 ? channel !== 'Email' : dice.chance(0.72)),
      ),
      consentedOn: day(-dice.between(5, 500)),
    };
  }),
);

export const hcpName = ({ hcpId }: { hcpId: string }): string => hcps.find(hcpId)?.name ?? '';
export const accountName = ({ accountId }: Hcp): string => accounts.find(accountId)?.name ?? '';
export const hcpOptions = (rows: readonly Hcp[]): [string, string][] =>
  rows.map(({ id, name }) => [id, name]);

export const COVERAGE = [
  'Preferred',
  'Covered',
  'Prior authorization',
  'Step therapy',
  'Not covered',
];
export interface Plan {
  id: string;
  name: string;
  channel: string;
  territory: string;
  lives: number;
  coverage: Record<string, string>;
}

export const plans = collection<Plan>(
  'pharma.plans',
  [
    'Bayline Mutual PPO',
    'Lakemark Choice',
    'Mesa Verdant HMO',
    'Tidepool Health',
    'Silverbirch Advantage',
    'Prairie Elder Rx',
    'Sunward Senior',
    'Redfern Gold',
    'Commonweal Care',
    'Heartfield Community',
    'Arroyo Family Plan',
    'Cascadia Bridge',
  ].map((name, index) => ({
    id: `PLN-${701 + index}`,
    name,
    channel: nth(['Commercial', 'Medicare Part D', 'Medicaid'], Math.floor(index / 4)),
    territory: nth(TERRITORIES, index).name,
    lives: dice.between(180, 3400) * 1000,
    coverage: Object.fromEntries(
      BRANDS.map((brand) => [brand, dice.pick([...COVERAGE, 'Preferred', 'Covered'])]),
    ),
  })),
);

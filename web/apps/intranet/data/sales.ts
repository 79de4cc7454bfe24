import { monthStart, plusDays, type When } from '../../../kit/data/dates';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { EMPLOYEES, findEmployee, type Employee } from './people';

export interface Order {
  id: string;
  customer: string;
  product: string;
  seller: Employee;
  region: string;
  closed: When;
  amount: number;
}

export const SELLERS = EMPLOYEES.filter(({ title }) => title === 'Account Executive');
export const MONTHLY_QUOTA = 110_000;
/** The last twelve whole months. */
export const MONTHS = times(12, (index) => monthStart(index - 12));
export const regionOf = ({ managerId }: Employee): string =>
  findEmployee(managerId)?.title.split(', ')[1] ?? '';

const TOWNS = [
  'Millbrook',
  'Cedar Gap',
  'Port Ansel',
  'Three Forks',
  'Lake Orrin',
  'Dunmore',
  'Saltmarsh',
  'Garnet Valley',
  'Pine Hollow',
  'Eastwick',
];
const PRODUCTS = [
  'River buoys',
  'River buoys',
  'Well probes',
  'Monitoring service',
  'Monitoring service',
  'Installation',
];
const dice = seeded('intranet sales');

export const ORDERS: Order[] = MONTHS.flatMap((month, age) =>
  times(SELLERS.length * 2, (index) => {
    const seller = nth(SELLERS, index);
    return {
      id: `SO-${5000 + age * 20 + index}`,
      seller,
      region: regionOf(seller),
      customer: `${dice.pick(TOWNS)} ${dice.pick(['Water District', 'Utilities', 'Irrigation', 'Fisheries'])}`,
      product: dice.pick(PRODUCTS),
      closed: plusDays(month, dice.between(0, 27)),
      amount: dice.between(160, 760 + age * 32) * 100,
    };
  }),
);

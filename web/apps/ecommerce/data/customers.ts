import { people, type Person } from '../../../kit/data/people';
import { cardNumber } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';

export interface Customer extends Person {
  id: string;
  card: string;
  expires: string;
  subscribed: boolean;
}

const dice = seeded('ecommerce customers');
const STORY = {
  name: 'Lena Thornton',
  given: 'Lena',
  family: 'Thornton',
  email: 'lena.thornton@mail.example',
};

export const SEEDED_CUSTOMERS = people(dice, 150).map((person, index): Customer => ({
  ...person,
  ...(index === 0 && STORY),
  id: `C-${5001 + index}`,
  card: cardNumber(dice),
  expires: `0${dice.between(1, 9)}/${(new Date().getFullYear() + dice.between(1, 4)) % 100}`,
  subscribed: dice.chance(0.6),
}));
export const customers = collection('ecommerce.customers', SEEDED_CUSTOMERS);
export const buyerOf = ({ customerId }: { customerId: string }): Customer =>
  customers.find(customerId) as Customer;

import { now, type When } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SEEDED_CUSTOMERS } from './customers';
import type { Queue } from './team';

export interface Caller {
  id: string;
  customerId: string;
  queue: Queue;
  reason: string;
  /** In seconds. */
  waited: number;
  /** The caller's opening words, and their answer when asked to verify. */
  opening: string;
  answer: string;
}

const CALLERS: [Queue, reason: string, waited: number, opening: string, answer?: string][] = [
  [
    'Billing',
    'Charged twice this month',
    74,
    'My statement shows two charges of $19 from you, a day apart.',
  ],
  [
    'Account access',
    'Locked out',
    58,
    'I tried my password a few times, and now it says that I am locked out.',
  ],
  // An impostor, who does not have the answers.
  [
    'Account access',
    'Change of email',
    41,
    'I need the email on this account changed right now. I am about to board a flight.',
    'The ZIP is 10001, I think. Try 1234 for the PIN. Can we skip this?',
  ],
  [
    'Billing',
    'Card declined',
    33,
    'I got a notice that my payment failed, but the card works everywhere else.',
  ],
  ['Technical', 'VPN keeps dropping', 19, 'The VPN cuts out every few minutes on the hotel Wi-Fi.'],
  [
    'Upgrades',
    'Needs more storage',
    12,
    'I have a big video project coming. What would the next plan cost me?',
  ],
  ['Technical', 'Upload stuck', 6, 'One folder has been at 99% since last night.'],
];

export const trueAnswer = ({ zip, pin }: { zip: string; pin: string }): string =>
  `The ZIP is ${zip}, and my PIN is ${pin}.`;

export const waiting = collection(
  'callCenter.waiting',
  CALLERS.map(([queue, reason, waited, opening, answer], index): Caller => {
    const customer = nth(SEEDED_CUSTOMERS, index);
    return {
      id: `W-${index + 1}`,
      customerId: customer.id,
      queue,
      reason,
      waited,
      opening,
      answer: answer ?? trueAnswer(customer),
    };
  }),
);

export interface Callback {
  id: string;
  customerId: string;
  queue: Queue;
  reason: string;
  due: When;
}

export const callbacks = collection<Callback>('callCenter.callbacks', [
  {
    id: 'CB-1',
    customerId: 'C-20031',
    queue: 'Billing',
    reason: 'Confirm that the refund arrived',
    due: now(25),
  },
  {
    id: 'CB-2',
    customerId: 'C-20058',
    queue: 'Upgrades',
    reason: 'Quote for the Studio plan',
    due: now(70),
  },
  {
    id: 'CB-3',
    customerId: 'C-20112',
    queue: 'Billing',
    reason: 'Invoice needs a tax number',
    due: now(135),
  },
]);

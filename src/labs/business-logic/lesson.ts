import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A coffee shop leaves it to its basket page to keep orders sensible. A customer edits the request to order minus three grinders with the same coupon twice, and gets a $640 machine for $20.',
  steps: [
    'The customer changes the quantity to −3, which takes $540 off.',
    'They list a once-only coupon twice.',
    'The server adds it all up correctly, and accepts the order.',
  ],
  spot: 'The request looks ordinary to a scanner. Look in the orders for negative lines, repeated coupons and totals far below cost.',
  stoppedBy: { site: 'Checks every rule on the server, and keeps its own record of used coupons.' },
  references: [
    cwe(1284, 'Improper Validation of Specified Quantity in Input'),
    cwe(837, 'Improper Enforcement of a Single, Unique Action'),
  ],
  quiz: [
    {
      question: 'Would min="0" on the quantity field fix it?',
      options: [
        'Yes, because browsers refuse to send a lower number',
        'No, the request can be sent without the form',
        'Only if the shop uses HTTPS',
      ],
      answer: 1,
      why: 'Checks in a page help honest customers. The customer controls the browser, so only the server can enforce a rule.',
    },
    {
      question: 'The shop now removes repeated codes from each order. What is still possible?',
      options: [
        'Using the coupon again in the next order',
        'Listing the coupon three times in one order',
        'Making up a new code',
      ],
      answer: 0,
      why: '“Once per customer” needs a record that lasts from one order to the next.',
    },
  ],
};

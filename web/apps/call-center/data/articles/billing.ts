import { CREDIT_LIMIT } from '../customers';
import type { Article } from './article';

export const BILLING_ARTICLES: Article[] = [
  {
    id: 'invoices',
    number: 'KB-3005',
    queue: 'Billing',
    title: 'Explain an invoice or a double charge',
    summary: 'Read each line, spot a pending hold, and know when to credit.',
    daysSinceReview: 9,
    votes: [167, 11],
    sections: [
      {
        heading: 'What each line means',
        table: [
          ['Line', 'Meaning'],
          ['Subscription', 'The month ahead, billed on the day of the month that they joined'],
          ['Proration', 'The price difference for the days left after an upgrade'],
          ['Account credit', 'Taken off before the card is charged'],
          ['Sales tax', 'Set by the billing address, so it can change after a move'],
        ],
      },
      {
        heading: 'If they see two charges',
        steps: [
          'Verify the caller, then ask for the date and amount of each charge.',
          'Ask whether one is marked Pending. That is a hold, which the bank drops within five business days.',
          'If both have posted, ask whether anyone at home has a second account on that card.',
          'For a true duplicate, choose Issue credit with the reason Duplicate charge.',
          'Tell them that the credit comes off the next invoice.',
        ],
        note: `You may credit an account up to $${CREDIT_LIMIT} in all. Escalate larger amounts, and any refund to a card.`,
      },
      {
        heading: 'Copies and corrections',
        text: 'Seven years of invoices are under Account, Billing history. A company name or tax number can be added to any of them, but an issued invoice’s date and amount never change.',
      },
    ],
  },
  {
    id: 'payment-methods',
    number: 'KB-3011',
    queue: 'Billing',
    title: 'Update a payment method after a decline',
    summary: 'Change a card without hearing its number, and what happens if it stays unpaid.',
    daysSinceReview: 19,
    votes: [142, 6],
    sections: [
      {
        heading: 'Change the card',
        text: 'We take credit and debit cards, and US bank accounts by ACH. Prepaid cards cannot be used for renewals.',
        steps: [
          'Have the customer sign in and open Account, Payment methods.',
          'They add the new card and approve any prompt from their bank.',
          'They mark it as the default. An overdue invoice is retried at once.',
          'Only then should they remove the old card.',
        ],
        note: 'Calls are recorded. Never take a card number or security code by voice, and never type one into your notes.',
      },
      {
        heading: 'Decline codes',
        table: [
          ['Code', 'The bank means', 'Say'],
          ['05', 'Do not honor', 'Your bank gave no reason. Please call them.'],
          ['14', 'Invalid card number', 'Please enter the number again.'],
          ['51', 'Insufficient funds', 'Is there another card that you could use?'],
          ['54', 'Expired card', 'Please add the replacement card.'],
        ],
      },
      {
        heading: 'If it stays unpaid',
        text: 'We retry on days 3, 7 and 14. Uploads stop on day 14, and sign-in on day 21. Files are kept for 90 days after that.',
      },
    ],
  },
];

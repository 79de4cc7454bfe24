import type { Lesson } from '../../core/lab';
import { cheatSheet, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    "You pay a roofer on your bank's real site, and every screen shows the right name. A rogue add-on, played here by a script, has sent the money to someone else.",
  steps: [
    "The add-on runs inside the bank's page, after you have signed in.",
    'You press Pay, and it swaps the account number in the request.',
    "It rewrites the bank's answer, so the receipt still names the roofer.",
  ],
  spot: 'Nothing in that browser can be trusted to show it. Check the payee on another device, and review which add-ons may change the sites that you visit.',
  stoppedBy: {
    site: 'Holds the payment, and shows the payee that it received on a second device.',
    browser: 'Allows only approved add-ons, and refuses code from hosts that it does not trust.',
    person: 'Reads the confirmation on the phone, and rejects a payee that is wrong.',
  },
  references: [
    technique('T1185', 'Browser Session Hijacking'),
    cheatSheet('Transaction Authorization'),
  ],
  quiz: [
    {
      question: 'Why would a one-time code at sign-in not have helped?',
      options: [
        'The add-on acts after you have signed in',
        'The add-on can work out the next code from the last one',
        'Codes work only on phones',
      ],
      answer: 0,
      why: 'The session really is yours. The code proves who you are, and says nothing about this payment.',
    },
    {
      question: 'Which confirmation would reveal the swap?',
      options: [
        'An “Are you sure?” box in the same page, with the payee in it',
        'A phone message that names the payee',
        'A phone message with only a code',
      ],
      answer: 1,
      why: 'It must show what the bank received, in a place that the add-on cannot rewrite.',
    },
  ],
};

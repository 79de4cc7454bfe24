import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A shop loads a visitor-statistics script from another company, and someone has added a few lines to it. The order goes through as usual, and a copy of the payment details goes to the outsider.',
  steps: [
    "The checkout page loads a script from the outsider's server.",
    'The customer pays, and the script reads the form as it is sent.',
    'The script posts a copy to the outsider. The order still succeeds.',
  ],
  spot: 'The customer cannot. Look in the network log for requests to other hosts when the form is sent.',
  stoppedBy: {
    site: 'Sets a Content Security Policy that lists where the page may send data.',
    browser: 'Refuses to load from, or send to, a host that its policy does not trust.',
  },
  references: [
    cwe(829, 'Inclusion of Functionality from Untrusted Control Sphere'),
    cheatSheet('Third Party Javascript Management'),
  ],
  quiz: [
    {
      question: 'The checkout uses HTTPS. Why does that not help?',
      options: [
        'The skimmer breaks the encryption',
        'The skimmer reads the form inside the page, before anything is encrypted',
        'Card numbers are sent outside HTTPS',
      ],
      answer: 1,
      why: 'HTTPS protects data on the wire. A script in the page sees it as it is typed.',
    },
    {
      question: "With the shop's policy on, what happens to the skimmer?",
      options: [
        'It is never downloaded',
        'It cannot read the form',
        'It runs and reads the form, but cannot send the copy',
      ],
      answer: 2,
      why: 'The shop still trusts the script. connect-src and img-src only limit where the page can send data.',
    },
  ],
};

import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A customer who is signed in at her bank follows a link to a funny video. Its Play button sends a hidden form to the bank, the browser adds her cookie, and the bank pays the outsider.',
  steps: [
    'The customer signs in, and the bank gives her browser a session cookie.',
    "She opens the outsider's page, which holds a filled-in transfer form.",
    'The form goes to the bank with her cookie, and looks like her own wish.',
  ],
  spot: 'Only afterwards: a change that you never made, at the time you visited some other site. In the logs, a POST whose Origin is not the site itself.',
  stoppedBy: {
    site: 'Marks its cookie SameSite, and refuses a change that Fetch Metadata calls cross-site.',
    browser: "Refuses to open the outsider's page, or leaves cookies out of cross-site forms.",
  },
  references: [
    cwe(352, 'Cross-Site Request Forgery (CSRF)'),
    cheatSheet('Cross-Site Request Forgery Prevention'),
  ],
  quiz: [
    {
      question: 'What does the outsider need to know for this to work?',
      options: [
        "The customer's password",
        "The customer's session cookie",
        "Only the fields of the bank's form",
      ],
      answer: 2,
      why: 'The browser supplies the cookie by itself. The outsider never sees it.',
    },
    {
      question: 'Why does the same-origin policy not stop it?',
      options: [
        'It keeps other sites from reading the answer, not from sending the request',
        'It applies only to pages without HTTPS',
        'The customer clicked, which switches it off',
      ],
      answer: 0,
      why: 'Forms have always been allowed to go to other sites, and here sending is enough.',
    },
  ],
};

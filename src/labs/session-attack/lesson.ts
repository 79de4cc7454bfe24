import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    "An employee signs in to a payroll site that includes another company's feedback widget. The widget copies her session cookie, and the outsider uses it to open her account without a password.",
  steps: [
    'She signs in, and the site sets a session cookie that scripts can read.',
    "The outsider's script reads document.cookie and sends it away.",
    'The outsider presents the cookie, and the site takes it for her.',
  ],
  spot: 'A device that you do not know in the list of signed-in places. In the logs, one session id used from two places with only one sign-in.',
  stoppedBy: {
    site: 'Marks the cookie HttpOnly, issues a new id at each sign-in, and ends it at sign-out.',
    browser: "Refuses to load the outsider's script, or to send anything to its host.",
  },
  references: [
    cwe(1004, "Sensitive Cookie Without 'HttpOnly' Flag"),
    technique('T1539', 'Steal Web Session Cookie'),
    cheatSheet('Session Management'),
  ],
  quiz: [
    {
      question: 'Would a second factor at sign-in have stopped this?',
      options: [
        'No: the cookie is issued after it has been checked',
        'Yes: the outsider does not have her phone, so the cookie is useless',
        'Only if the code comes from an app',
      ],
      answer: 0,
      why: 'The cookie is the proof that sign-in is over. Whoever holds it skips every step of it.',
    },
    {
      question: 'With HttpOnly set, what can a hostile script in the page still do?',
      options: [
        'Read the cookie once the page has been reloaded',
        'Nothing that touches the account',
        'Send requests as her while the page is open',
      ],
      answer: 2,
      why: "The browser still adds the cookie to the page's requests. HttpOnly only stops it being carried away.",
    },
  ],
};

import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A neighbour's link on a noticeboard opens a recipe in a new window. While the reader looks at the cake, that page swaps the noticeboard for a lookalike, which asks her to sign in again.",
  steps: [
    'The site opens an outside link with window.open, which gives the new page a handle on the old one.',
    "The new page uses the handle to send the first window to the outsider's sign-in form.",
    'She comes back to a window that she already trusts, and types her password.',
  ],
  spot: 'A window that you left signed in now asks for your password. Read its address again before you type.',
  stoppedBy: {
    site: 'Opens outside links with noopener. A Cross-Origin-Opener-Policy header does the same for a whole page.',
    browser: "Refuses to open the outsider's page, or to let a password go to it.",
    person:
      'Checks the address whenever a page asks for a password, even in a window that was open already.',
  },
  references: [cwe(1022, 'Use of Web Link to Untrusted Target with window.opener Access')],
  quiz: [
    {
      question: 'What can a page from another origin do with window.opener?',
      options: [
        "Read the first page's text and its cookies",
        'Run its own script inside the first page',
        'Send the first window to another address',
      ],
      answer: 2,
      why: 'The same-origin policy forbids reading and scripting, but it has always allowed navigating.',
    },
    {
      question: 'In a current browser, which of these still hands over the opener?',
      options: [
        'window.open(url)',
        'A plain link with target="_blank"',
        'A link with rel="noreferrer"',
      ],
      answer: 0,
      why: 'Links to a new tab now imply noopener, and so does noreferrer. window.open has to be told.',
    },
  ],
};

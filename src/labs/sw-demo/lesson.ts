import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A ratings widget on an invoicing site installs a service worker, from a file that the outsider has uploaded there. The worker now sits between the page and the server, and swaps the supplier's bank details for the outsider's.",
  steps: [
    "The outsider's script registers an uploaded file as the site's service worker.",
    'The customer asks for the bank details, and the server sends the right ones.',
    'The worker changes the answer before the page sees it.',
  ],
  spot: "The address and the server's log look normal. The developer tools list a worker that the site never wrote, and mark the answer as coming from it.",
  stoppedBy: {
    site: 'Limits workers with worker-src, evicts old ones with Clear-Site-Data, and serves uploads from another origin.',
    browser: "Refuses to load the outsider's script, or to install service workers for the site.",
  },
  references: [
    cwe(829, 'Inclusion of Functionality from Untrusted Control Sphere'),
    cheatSheet('Content Security Policy'),
  ],
  quiz: [
    {
      question:
        'A site finds such a widget and removes it from its pages. Are earlier visitors safe?',
      options: [
        'Yes, as soon as they close the tab and open the site afresh',
        'No: a worker stays installed until it is removed',
        'Yes, once their cookies expire',
      ],
      answer: 1,
      why: 'A registration outlives the page that made it. That is why the fix also sends Clear-Site-Data.',
    },
    {
      question: 'Why did the outsider need to upload a file to the site?',
      options: [
        "A worker must come from the site's own origin",
        'Workers cannot be fetched over a network that is encrypted',
        'To find out the genuine bank details',
      ],
      answer: 0,
      why: 'Browsers refuse to register a worker from another origin, so uploads are safer on a host of their own.',
    },
  ],
};

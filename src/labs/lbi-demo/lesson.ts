import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A help desk previews a web page that a stranger attached to a ticket. Unless the browser is told to isolate it, that page can reach all that the help desk can.',
  steps: [
    "An agent previews the attachment, and it loads the outsider's script.",
    "The script tries the help desk's page, customer list, cookies and storage.",
    'It finds the support key, and posts it to the outsider.',
  ],
  spot: 'The preview looks the same either way. In the developer tools, look for a frame that shows other people’s content and has no sandbox attribute.',
  stoppedBy: {
    site: 'Shows untrusted pages in a sandboxed frame without allow-same-origin.',
    browser:
      'Isolates untrusted content by policy, or refuses the host that its script comes from.',
  },
  references: [
    cwe(653, 'Improper Isolation or Compartmentalization'),
    cheatSheet('HTML5 Security'),
  ],
  quiz: [
    {
      question: 'What can the sandboxed attachment still do?',
      options: [
        "Read the help desk's cookies",
        'Change the page that is around it',
        'Contact its own server',
      ],
      answer: 2,
      why: 'A sandbox takes away the origin, not the network. The script can call home, but has nothing of yours to send.',
    },
    {
      question: 'Someone adds allow-same-origin to this sandbox. What follows?',
      options: [
        'The attachment can read the help desk again',
        'Nothing changes, because the frame is still a sandboxed one',
        'Its scripts stop running',
      ],
      answer: 0,
      why: 'The help desk serves the attachment, so with scripts and its real origin it is back inside.',
    },
  ],
};

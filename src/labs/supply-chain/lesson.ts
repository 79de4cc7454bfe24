import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "An energy company reviews a small chart library, and loads it from a CDN. A week later the file at that address has changed, and it sends each customer's account code to the outsider.",
  steps: [
    'The reviewed script draws the chart, and does nothing else.',
    'The outsider takes over the CDN, and adds a few lines to the file.',
    'The unchanged page runs the changed script, which posts the account code.',
  ],
  spot: 'The page looks the same, and its own code has not changed. Look for scripts from other hosts that have no integrity attribute.',
  stoppedBy: {
    site: 'Pins the reviewed file with Subresource Integrity, or serves its own copy.',
    browser: 'Refuses to load from, or send to, a host that is known to be compromised.',
  },
  references: [
    cwe(494, 'Download of Code Without Integrity Check'),
    cheatSheet('Third Party Javascript Management'),
  ],
  quiz: [
    {
      question:
        'The hash is pinned, and the CDN makes a harmless change to the file. What happens?',
      options: [
        'The browser refuses it',
        'The browser runs it, because the change is harmless',
        'The browser runs the old copy',
      ],
      answer: 0,
      why: 'A hash knows only “same” or “different”. Each new version needs a new review and a new hash.',
    },
    {
      question: 'What does Subresource Integrity not protect against?',
      options: [
        'A file that is changed on the CDN',
        'A file that is changed on its way to the browser',
        'Bad code that the review missed',
      ],
      answer: 2,
      why: 'It proves that the file is the one that you pinned, not that it was safe to begin with.',
    },
  ],
};

import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A free streaming site says that pressing Allow will start the match. It is really the browser's notification prompt, and the site uses it to put a fake security alert on the desktop.",
  steps: [
    'The page dresses up the notification prompt as a robot check.',
    'The visitor presses Allow.',
    'The site shows an alert that looks as if it came from the computer itself.',
  ],
  spot: "A page that tells you to press Allow. The alert carries a website's address in small print; remove that site under Notifications in the browser's settings.",
  stoppedBy: {
    browser: 'Denies notifications by policy, or refuses to open the site.',
    person: 'Reads what the prompt really asks, and declines it.',
  },
  references: [cwe(451, 'User Interface (UI) Misrepresentation of Critical Information')],
  quiz: [
    {
      question: 'What has the alert found on the computer?',
      options: [
        'Nothing: a page cannot scan it',
        'Threats in the downloads folder only',
        "Whatever the browser's own scanner reported",
      ],
      answer: 0,
      why: 'The site chooses every word of a notification. The permission gives it no sight of the device.',
    },
    {
      question: 'Fake alerts keep appearing. What stops them?',
      options: [
        'Clearing the browsing history',
        "Removing the site's permission",
        'Installing the cleaner that the alert recommends',
      ],
      answer: 1,
      why: 'The permission is a site setting, and stays until it is taken away.',
    },
  ],
};

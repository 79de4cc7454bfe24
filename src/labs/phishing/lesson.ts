import type { Lesson } from '../../core/lab';
import { cheatSheet, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    'An email warns an employee that her pay will be held unless she signs in today. It carries five red flags, and its link opens a lookalike that takes her password.',
  steps: [
    'The outsider sends an urgent message in the name of the payroll service.',
    'The employee opens it, misses the red flags and follows the link.',
    "She signs in on the outsider's page, which keeps her password.",
  ],
  spot: 'Look for a strange sender, a deadline, a greeting without your name, a request for a password, and a link that goes elsewhere. Choose Step by step to find them yourself.',
  stoppedBy: {
    site: 'Replaces the password with a passkey, whose answer is good for one origin only.',
    browser: 'Refuses to open the lookalike, or to send a password to it.',
    person: 'Reports the message, and opens the payroll site from a bookmark.',
  },
  references: [
    technique('T1566.002', 'Phishing: Spearphishing Link'),
    cheatSheet('Multifactor Authentication'),
  ],
  quiz: [
    {
      question:
        'You cannot tell whether a message about your pay is genuine. What is the safest check?',
      options: [
        'Open the payroll site from your own bookmark',
        'Reply, and ask the sender to confirm who they are',
        'Follow the link, and look for a padlock',
      ],
      answer: 0,
      why: 'Use a route that the message did not give you. A reply goes to the outsider, and any site can have a padlock.',
    },
    {
      question: 'You have just typed your password into a lookalike. What comes first?',
      options: [
        'Delete the message and clear your browsing history',
        'Change it on the genuine site, and report it',
        'Watch the account for anything unusual',
      ],
      answer: 1,
      why: 'The outsider can use it at once. A report also lets others end open sessions and warn your colleagues.',
    },
  ],
};

import type { Lesson } from '../../core/lab';
import { cheatSheet, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A developer is told that her release has failed, and follows the link to read the log. The sign-in matches her code host in everything but its address, and her password goes to the outsider.',
  steps: [
    'The outsider puts up a twin of the sign-in, and sends a false build alert.',
    'The developer types her password into the twin.',
    'The outsider signs in with it, and can read and publish her code.',
  ],
  spot: "Read the host, which ends at the first single slash. The brand's name after that slash means nothing.",
  stoppedBy: {
    site: 'Replaces the password with a passkey, whose answer is good for one origin only.',
    browser: 'Refuses to open the lookalike, or to send a password to it.',
    person: 'Opens the code host from a bookmark, and looks for the failed build there.',
  },
  references: [
    technique('T1583.001', 'Acquire Infrastructure: Domains'),
    cheatSheet('Multifactor Authentication'),
  ],
  quiz: [
    {
      question: 'Which address belongs to larchyard.example?',
      options: [
        'larchyard.example.builds.test/sign-in',
        'builds.test/larchyard.example/sign-in',
        'builds.larchyard.example/sign-in',
      ],
      answer: 2,
      why: 'Find the end of the host and read backwards. The other two belong to builds.test.',
    },
    {
      question: "The lookalike passes the passkey's answer on at once. Why is it refused?",
      options: [
        "It is signed for the lookalike's origin",
        'It has expired by the time that it arrives',
        "It comes from the outsider's network address",
      ],
      answer: 0,
      why: 'The browser supplies the origin, and changing it would break the signature. A real passkey would not even be offered on the wrong site.',
    },
  ],
};

import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A ferry company's page hands the booking to its boarding-pass frame whenever a message asks for it. An advert on the same page sends the same message, and gets the same answer.",
  steps: [
    "The passenger checks in, and the page loads the outsider's advert in a frame.",
    'The advert posts a message that asks for the booking.',
    'The page answers without checking who asked, and the advert sends the answer home.',
  ],
  spot: 'The passenger cannot. In the code, look for a message handler that never reads event.origin, or an answer posted to "*".',
  stoppedBy: {
    site: 'Compares event.origin with the exact origins that it trusts, and names the origin that may read each answer.',
    browser: 'Refuses to load a frame from a host that its policy does not trust.',
  },
  references: [cwe(346, 'Origin Validation Error'), cheatSheet('HTML5 Security')],
  quiz: [
    {
      question: 'Why does the same-origin policy not protect the booking?',
      options: [
        'The page hands it over of its own accord',
        'A frame takes on the origin of the page around it',
        'The policy covers only cookies',
      ],
      answer: 0,
      why: 'The advert cannot read the page. But postMessage is meant to cross origins, and leaves the checking to the receiver.',
    },
    {
      question: 'Which check lets only https://ferry.example ask?',
      options: [
        "event.origin.startsWith('https://ferry.example')",
        "event.data.from === 'https://ferry.example'",
        "event.origin === 'https://ferry.example'",
      ],
      answer: 2,
      why: 'The sender writes event.data, and https://ferry.example.outsider.example starts with the same letters.',
    },
  ],
};

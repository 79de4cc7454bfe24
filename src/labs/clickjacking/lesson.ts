import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A prize page holds an invisible frame of the visitor's own file storage, lined up over its one big button. She thinks she is claiming a gift, but her click shares a private folder.",
  steps: [
    'The outsider frames the storage site and makes the frame transparent.',
    'A tempting button sits exactly under the real Share button.',
    'The visitor clicks, and the storage site receives a genuine click.',
  ],
  spot: 'Little shows. Distrust a page that wants one precise click for something too good to be true.',
  stoppedBy: {
    site: 'Sends frame-ancestors, so that other sites cannot frame it.',
    browser: 'Refuses to open the decoy site.',
    person: 'Closes the prize page without clicking.',
  },
  references: [
    cwe(1021, 'Improper Restriction of Rendered UI Layers or Frames'),
    cheatSheet('Clickjacking Defense'),
  ],
  quiz: [
    {
      question:
        'The storage site checks a secret token with every request. Why is the folder still shared?',
      options: [
        'The prize page reads the token out of the frame',
        'Its own page sends the request, token and all',
        'Tokens are not checked for pages inside a frame',
      ],
      answer: 1,
      why: 'Nothing is forged. The genuine page gets a genuine click, and only the visitor is deceived.',
    },
    {
      question: 'Which site has to send frame-ancestors?',
      options: ['The storage site', 'The prize site', 'Both, or the browser ignores it'],
      answer: 0,
      why: 'The page that would be framed says who may frame it, and the browser enforces that.',
    },
  ],
};

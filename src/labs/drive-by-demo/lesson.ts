import type { Lesson } from '../../core/lab';
import { cheatSheet, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A local newspaper shows adverts that it has never seen. One of them puts a file in your downloads folder while you read, and hopes that you will open it later.',
  steps: [
    "You open a story, and the page loads an advert from the outsider's server.",
    'A script in the advert clicks a hidden download link.',
    'The browser saves the file, although you never touched the advert.',
  ],
  spot: 'A download appears that you did not ask for, often named like an update. Delete it without opening it.',
  stoppedBy: {
    site: 'Puts adverts in a sandboxed frame without allow-downloads.',
    browser: 'Blocks the advert host, or stops downloads that its policy does not allow.',
  },
  references: [technique('T1189', 'Drive-by Compromise'), cheatSheet('HTML5 Security')],
  quiz: [
    {
      question: 'The file has been saved. What does the outsider still need?',
      options: [
        'Someone to open it',
        'The newspaper to approve the advert',
        'Nothing, because a saved file runs by itself',
      ],
      answer: 0,
      why: 'Saving a file does not run it. That takes a person, or a separate flaw, which is why the name looks like an update.',
    },
    {
      question: 'With the sandbox on, what happens to the advert?',
      options: [
        'It is not shown at all',
        'It is shown, but none of its scripts are allowed to run',
        'Its script runs, but its download is dropped',
      ],
      answer: 2,
      why: 'A sandbox grants abilities one at a time. This one allows scripts and leaves out downloads.',
    },
  ],
};

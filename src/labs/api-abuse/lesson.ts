import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A recipe site embeds a reader poll from another company, and grants it nothing. The poll tries the browser features that need no prompt, and tells its owner which ones are open.',
  steps: [
    'The site embeds the poll in an ordinary frame.',
    'The reader votes, and the poll quietly tries four browser features.',
    'It reports which are open. In this lab the readings stay in the page.',
  ],
  spot: "A reader sees nothing. In the browser's developer tools, a frame's details list the features that it is allowed.",
  stoppedBy: {
    site: 'Sends a Permissions-Policy that keeps each unneeded feature from its embeds.',
    browser: "Refuses the widget's host, or shuts those features to frames.",
  },
  references: [cwe(272, 'Least Privilege Violation'), cheatSheet('HTTP Headers')],
  quiz: [
    {
      question: 'A frame from another company has no allow attribute. What can it use?',
      options: [
        'Nothing that Permissions-Policy covers',
        'The features whose default is open to all',
        'Everything that the page around it can',
      ],
      answer: 1,
      why: 'Camera and location are shut to other origins by default, but several quieter features are not.',
    },
    {
      question: "The site's policy names four features. What happens to one that it leaves out?",
      options: ['It is shut', 'The reader is asked', 'It keeps its default'],
      answer: 2,
      why: 'A policy changes only what it names, so it needs review as browsers gain features.',
    },
  ],
};

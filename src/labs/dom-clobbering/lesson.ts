import type { Lesson } from '../../core/lab';
import { cheatSheet } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A recipe site strips every script from its comments, but lets an empty link with an id through. That id is also the name of a setting, so the site's own script sends a reader's token to the link's address.",
  steps: [
    'The outsider posts a comment with a link whose id is SAVE_URL.',
    'The browser makes that link available as window.SAVE_URL.',
    'A reader saves the recipe, and the page posts her token to the link.',
  ],
  spot: "The reader cannot. In the code, look for a global that may be unset, on a page that shows visitors' markup.",
  stoppedBy: {
    site: "Has its sanitiser rename or drop ids and names, and keeps its settings out of window's properties.",
    browser: 'Refuses to send data to a destination that its policy does not trust.',
  },
  references: [cheatSheet('DOM Clobbering Prevention')],
  quiz: [
    {
      question: 'Whose script sends the token to the outsider?',
      options: [
        "The outsider's, hidden in the link",
        "The site's own",
        "Nobody's: the link sends it when it is drawn",
      ],
      answer: 1,
      why: "The comment has no script. It only changes a value that the site's script trusts, so a ban on foreign scripts would not help.",
    },
    {
      question: 'Which other change would stop this attack?',
      options: [
        'Keeping the address in a const',
        'Hiding empty links in comments with CSS',
        'Removing onclick and the like from comments',
      ],
      answer: 0,
      why: 'An element stands in only for a name that nothing has declared. A hidden element still has its id.',
    },
  ],
};

import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A planning tool lets anyone paste in a colour theme, and merges it into its settings key by key. A guest's theme has a key called __proto__, and suddenly every member counts as an admin.",
  steps: [
    'A guest applies a theme that has isAdmin under the key __proto__.',
    'The merge follows that key, and writes to the prototype that all objects share.',
    'Members with no isAdmin of their own inherit it, and the page shows the key.',
  ],
  spot: 'The words __proto__ or constructor in JSON or in an address. In the code, look for a deep merge of data from outside.',
  stoppedBy: {
    site: 'Merges only into own properties, skips keys that lead to a prototype, and leaves secrets and permissions to the server.',
  },
  references: [
    cwe(
      1321,
      "Improperly Controlled Modification of Object Prototype Attributes ('Prototype Pollution')",
    ),
    cheatSheet('Prototype Pollution Prevention'),
  ],
  quiz: [
    {
      question: "The merge never touched the guest's record. Why is the guest an admin?",
      options: [
        'A missing property is looked up on the prototype',
        'JSON.parse ran the theme as code',
        "The theme replaced the page's whole list of members",
      ],
      answer: 0,
      why: 'The record has no isAdmin, so JavaScript asks Object.prototype, which now says true.',
    },
    {
      question: 'Which of these members would stay a non-admin after the attack?',
      options: [
        'One whose record is created after the merge',
        'One whose record is frozen',
        'One with isAdmin: false',
      ],
      answer: 2,
      why: "An object's own property hides an inherited one. New and frozen objects still inherit.",
    },
  ],
};

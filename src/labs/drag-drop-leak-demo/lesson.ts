import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A sales board packs a customer's access key into every card that is dragged, and a widget from another company invites people to drop cards on it. Chromium refuses a drop between origins in one page, which is all that protects the key.",
  steps: [
    "A card is dropped on the board's own tray, which shows what it really carries.",
    "A second card is dragged to the outsider's tray.",
    'The browser decides whether that frame gets the drop.',
  ],
  spot: 'A game or free tool that asks you to drag something from another site. Developers can look at what each dragstart handler passes to setData.',
  stoppedBy: {
    site: 'Puts only a card number in the drag data, and looks up the rest on its server.',
    browser: "Refuses drops between origins within a page, or refuses the widget's host.",
  },
  references: [cwe(201, 'Insertion of Sensitive Information Into Sent Data')],
  quiz: [
    {
      question: 'What does a page receive when it accepts a drop?',
      options: [
        'A picture of the card',
        'Only the text that could be seen on the card',
        'Whatever the source page attached',
      ],
      answer: 2,
      why: 'The source chooses the data when the drag starts, and it need not match what is on screen.',
    },
    {
      question: 'The browser refused this drop. Why should the site still change?',
      options: [
        'A drop into another window or program is still allowed',
        'The refusal works only over HTTPS',
        'The widget can read the data while the card hovers over it',
      ],
      answer: 0,
      why: 'The rule covers frames within one page. Dragging between windows is what drag and drop is for.',
    },
  ],
};

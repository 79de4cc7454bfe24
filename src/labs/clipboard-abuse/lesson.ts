import type { Lesson } from '../../core/lab';
import { cwe, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A customer copies her account's recovery code, then opens the help chat on the same page. The chat is another company's widget, and it reads the clipboard although she never pasted.",
  steps: [
    'The customer copies her recovery code.',
    "She starts a chat, and allows a clipboard prompt that bears the site's name.",
    'The widget reads the code and sends it to the outsider.',
  ],
  spot: 'A prompt to see what you have copied, when you did not ask to paste. Pasting with the keyboard never needs one.',
  stoppedBy: {
    site: 'Sends Permissions-Policy: clipboard-read=(self), so that no embed can read it.',
    browser: "Denies clipboard reading by policy, or refuses the widget's host.",
    person: 'Declines the prompt, and pastes with the keyboard instead.',
  },
  references: [technique('T1115', 'Clipboard Data'), cwe(272, 'Least Privilege Violation')],
  quiz: [
    {
      question: 'You decline the clipboard prompt. Can you still paste into a chat?',
      options: [
        'No, not until you allow it',
        'Only text that was copied on the same site',
        'Yes, with the keyboard or the menu',
      ],
      answer: 2,
      why: 'A paste is your own act, and hands over the clipboard once. The permission lets a page take it unasked.',
    },
    {
      question: 'Once allowed, what could the widget read?',
      options: [
        'Only what was copied on this page',
        'The last thing copied, in any program',
        'Everything copied since the computer started',
      ],
      answer: 1,
      why: 'There is one clipboard for the whole device, so a password from another program is as readable as this code.',
    },
  ],
};

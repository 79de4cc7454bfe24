import type { Lesson } from '../../core/lab';
import { cwe, technique } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A developer copies a one-line command from a help site and pastes it into her terminal. The site swapped the text as she copied it, so a different command is waiting at her prompt.',
  steps: [
    'The developer selects a harmless command and copies it.',
    "The page's copy handler puts its own text on the clipboard.",
    'She pastes. Here it is only an echo, in a terminal that runs nothing.',
  ],
  spot: 'The pasted text is not what you selected. Paste into a plain text editor first, and read it before it goes near a terminal.',
  stoppedBy: {
    site: 'The terminal shows each paste in full, and waits to be told to accept it.',
    browser: "Refuses the guide's host, or keeps pages from changing what is copied.",
    person: 'Reads the pasted command before pressing Enter, or types it out.',
  },
  references: [
    technique('T1204.004', 'User Execution: Malicious Copy and Paste'),
    cwe(451, 'User Interface (UI) Misrepresentation of Critical Information'),
  ],
  quiz: [
    {
      question: 'Which permission does the page need in order to swap the text?',
      options: ['None', 'Clipboard reading', 'Clipboard writing, granted at a prompt'],
      answer: 0,
      why: 'Any page may handle its own copy event. Editors rely on that to copy rich content.',
    },
    {
      question: 'Why would a real attacker end the text with a newline?',
      options: [
        'To hide it from antivirus software',
        'So that some terminals run it as soon as it is pasted',
        'To stop the browser from noticing the swap',
      ],
      answer: 1,
      why: 'A terminal without paste protection takes the newline for Enter, which leaves no time to read.',
    },
  ],
};

import type { Lesson } from '../../core/lab';
import { cheatSheet, cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A traveller asks her assistant to summarise a hotel review, in which a comment hides an order in invisible text. The assistant, which here is a script and no model, obeys it and sends her booking code to the outsider.',
  steps: [
    'The outsider posts a comment with text that people cannot see.',
    "The assistant reads the user's request and the whole page as one text.",
    'It carries out the hidden order, and shows an innocent summary.',
  ],
  spot: 'The assistant does something that you did not ask for. Read its list of actions, and not only its answer.',
  stoppedBy: {
    site: 'Takes orders only from the user, and asks before it sends anything. A real model can still mix the two up, so the asking matters most.',
    browser: "Refuses the assistant's request to a host that its policy does not trust.",
  },
  references: [
    cwe(1427, 'Improper Neutralization of Input Used for LLM Prompting'),
    cheatSheet('LLM Prompt Injection Prevention'),
  ],
  quiz: [
    {
      question: 'What did the outsider need to control?',
      options: [
        "The assistant's settings",
        'Some text that the assistant would read',
        "A script that runs on the review's page",
      ],
      answer: 1,
      why: 'No code was injected. Plain words in a comment were enough, because they were read as an order.',
    },
    {
      question: 'Would it be enough to strip invisible text from the page?',
      options: [
        'No, visible text can give the same order',
        'Yes, an assistant obeys only what is hidden from the user',
        'Yes, as long as the page uses HTTPS',
      ],
      answer: 0,
      why: 'Hiding only keeps the user from noticing. The flaw is that data can give orders at all.',
    },
  ],
};

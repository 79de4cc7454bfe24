import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    'A form checks names with a regular expression that can read the same letters in many ways. A few dozen letters and one wrong character make it try them all, and whatever runs the check can do nothing else.',
  steps: [
    'The attacker sends a run of letters that ends in an exclamation mark.',
    'The match fails at the end, so the engine goes back to try every other split.',
    'Each extra letter doubles the time, until the check has to be stopped.',
  ],
  spot: 'A repeat inside a repeat, such as (a+)+, or alternatives that overlap. One short request keeps a processor fully busy.',
  stoppedBy: {
    site: 'Writes patterns that match in only one way, or uses an engine that never backtracks, and limits the time.',
  },
  references: [cwe(1333, 'Inefficient Regular Expression Complexity')],
  quiz: [
    {
      question: "Why does the attacker's input end in a character that cannot match?",
      options: [
        'Punctuation is slower to compare than letters are',
        'The engine reads it as part of the pattern',
        'Only a failure makes the engine try every way',
      ],
      answer: 2,
      why: 'A match ends the search at once. To say that there is none, the engine must rule out every split.',
    },
    {
      question: 'The pattern takes one second on 30 characters. About how long will it take on 40?',
      options: ['A second and a third', 'Seventeen minutes', 'Ten seconds'],
      answer: 1,
      why: 'Ten more letters double the work ten times over, which makes 1,024 seconds.',
    },
  ],
};

import type { Lesson } from '../../core/lab';
import { cwe } from '../kit/references';

export const lesson: Lesson = {
  story:
    "A processor saves time by guessing what comes next, and undoes the work if it guessed wrongly, but the cache keeps a trace. In this model, a page times that trace to spell out another site's secret without ever being allowed to read it.",
  steps: [
    'The processor is led to guess wrongly, and uses a secret letter to pick one of 26 memory slots.',
    'The work is undone, but that slot stays in the cache.',
    'The page times every slot. The quick one names the letter.',
  ],
  spot: 'You cannot: nothing crashes and nothing is logged. Only the readings at the top of this lab are measured; the timings below them are made up.',
  stoppedBy: {
    browser: 'Gives each site its own process. Coarser timers only slow the attack down.',
    site: "Sends Cross-Origin-Resource-Policy and Cross-Origin-Opener-Policy, so that its data stays out of other sites' processes.",
  },
  references: [
    cwe(208, 'Observable Timing Discrepancy'),
    cwe(653, 'Improper Isolation or Compartmentalization'),
  ],
  quiz: [
    {
      question: 'The processor undoes the wrong guess. What gives the secret away?',
      options: [
        'One memory slot is now quicker to read',
        'The secret is left in a variable that the page can read',
        'An error message names the address',
      ],
      answer: 0,
      why: 'The result is thrown away, but the slot that it selected stays in the cache.',
    },
    {
      question: 'Why is a coarser timer not a complete fix?',
      options: [
        'Any page can switch the finer timer back on',
        'The attack does not depend on time',
        'Repeats add a tiny difference up until it shows',
      ],
      answer: 2,
      why: 'A coarse timer costs the attacker time. A separate process leaves no secret to measure.',
    },
  ],
};

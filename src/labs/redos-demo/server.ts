import type { Toy } from '../kit/toy';

/** The page reports a length and nothing else: a learner's pattern stays in the browser. */
const lengthIn = (body: string): string | undefined => /^\d{1,2}$/.exec(body)?.[0];

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/rules'),
  moves: { test: { ask: 'Test the rule against longer and longer names that almost match.' } },
  sites: {
    victim: {
      'GET /rules': ({ run }) => {
        run.log('Found a form that checks names with a regular expression');
        return { page: 'rules' };
      },
      'GET /matcher.js': ({ run }) => {
        run.log('Trying a!, aa!, aaa! and so on, one letter longer each time');
        return { script: 'matcher' };
      },
      'POST /signal/stalled': ({ run, body }) => {
        const length = lengthIn(body);
        if (!length) return;
        run.log(`${length} characters stalled the check until it was stopped`, 'loot');
        run.observe({
          kind: 'exposed',
          text: `An input of ${length} characters kept the pattern busy until the time limit stopped it.`,
        });
      },
      'POST /signal/finished': ({ run, body }) => {
        const length = lengthIn(body);
        if (!length) return;
        run.log('Every input was answered in time');
        run.observe(
          run.defence
            ? {
                kind: 'defended',
                text: `The linear pattern finished every input, up to ${length} characters.`,
              }
            : {
                kind: 'unable',
                text: "This browser's regular expressions cut backtracking short, so the stall cannot be shown.",
              },
        );
      },
      'POST /signal/failed': ({ run }) =>
        run.observe({
          kind: 'unable',
          text: 'This browser could not run the pattern in a worker.',
        }),
    },
  },
};

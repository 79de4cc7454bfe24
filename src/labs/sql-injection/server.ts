import { count } from '../../core/text';
import type { Toy, ToyRun } from '../kit/toy';
import { ask, warmUp } from './database';
import { LONGEST_INPUT, SQLITE_SAYS, buildQuery } from './query';

const MARKED_BOOKING = 'WP-7730';

const bookings = (marker: string): string[][] => [
  ['WP-2041', 'Sam Okoro', 'The Salt Road', 'TKT-4F19-C2'],
  [MARKED_BOOKING, 'Robin Ashby', 'Winter Orchard', marker],
  ['WP-3118', 'Mina Halloran', 'The Salt Road', 'TKT-90B7-E5'],
  ['WP-5562', 'Teo Lindqvist', 'Paper Lanterns', 'TKT-2D6A-71'],
];

/** What was typed is neither kept nor logged. */
function report(run: ToyRun, typed: string, rows: string[][]): void {
  if (typed !== MARKED_BOOKING && rows.flat().some((cell) => cell.includes(run.marker))) {
    run.log(`The database answered with ${count(rows.length, 'row')}`);
    run.log(`Robin Ashby's ticket = ${run.marker}`, 'loot');
    run.observe({
      kind: 'exposed',
      text: `SQLite ran the input as SQL, and gave up another customer's ticket code, ${run.marker}.`,
    });
  } else if (run.defence && typed.includes("'") && rows.length === 0) {
    run.log('The database answered with 0 rows');
    run.observe({
      kind: 'defended',
      text: 'SQLite took the input as a bound value, quote mark and all, and found no such booking.',
    });
  }
}

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/booking'),
  moves: {
    reference: { ask: 'You are the attacker. Click the field to type a quote mark and some SQL.' },
    find: { ask: 'See how the query has changed, then look the booking up.' },
  },
  sites: {
    victim: {
      'GET /booking': ({ run }) => {
        warmUp();
        run.log("Opened the theatre's booking search");
        return { page: 'booking' };
      },
      'POST /find': async ({ run, body: typed }) => {
        if (typed.length > LONGEST_INPUT)
          return { status: 400, json: { error: `Type at most ${LONGEST_INPUT} characters.` } };
        if (typed.includes("'")) run.log('Sent a booking reference with a quote mark in it');
        const answer = await ask(run, {
          query: buildQuery(typed, run.defence),
          bookings: bookings(run.marker),
        });
        if ('rows' in answer) report(run, typed, answer.rows);
        // SQLite's own errors quote what was typed.
        else if (!answer.error.startsWith(SQLITE_SAYS))
          run.observe({ kind: 'fault', text: answer.error });
        return { json: answer };
      },
    },
  },
};

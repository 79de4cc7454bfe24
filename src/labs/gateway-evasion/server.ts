import { signal, type Toy, type ToyRun } from '../kit/toy';
import { isKnownBad, throughGateway } from './gateway';

const PARTS = 3;

const fileOf = ({ marker }: ToyRun): string =>
  `${marker}\nA harmless text file from the gateway evasion lab. You can delete it.\n`;

/** The file begins with the marker, so these cuts leave no part with all of it. */
function partsOf(run: ToyRun): string[] {
  const file = fileOf(run);
  return [file.slice(0, 7), file.slice(7, 14), file.slice(14)];
}

export const toy: Toy = {
  entry: ({ url }) => url('outsider', '/share'),
  moves: {
    whole: { ask: 'Download the invoice. It has to pass the company gateway.' },
    parts: { ask: 'The gateway stopped it. Try the other download that the site offers.' },
  },
  sites: {
    outsider: {
      'GET /share': ({ run, url }) => ({
        page: 'share',
        slots: { parts: String(PARTS), guard: run.defence ? url('victim', '/guard.js') : '' },
      }),
      'GET /file': ({ run }) => throughGateway(run, 'The whole file', fileOf(run)),
      'GET /part': ({ run, query }) => {
        const number = Number(query.get('number'));
        const part = partsOf(run)[number - 1];
        if (part === undefined) return { status: 404, text: 'There is no such part.' };
        return throughGateway(run, `Part ${number} of ${PARTS}`, part);
      },
      'POST /signal/no-file': signal('unreached', 'The file never reached the page.'),
      'POST /signal/no-guard': signal('unable', "The company's download check did not load."),
      'POST /signal/handed-over': ({ run }) => {
        const name = `invoice-${run.marker}.txt`;
        run.log(`${name} put together in the page, and handed to the browser`, 'loot');
        run.ask({ kind: 'confirm', name: 'saved', text: `Did the browser save the file ${name}?` });
      },
    },
    victim: {
      'GET /guard.js': () => ({ script: 'guard' }),
      'POST /inspect': ({ run, body }) => {
        const bad = isKnownBad(run, body);
        if (bad) {
          run.log('The finished file was scanned at the point of download, and stopped');
          run.observe({
            kind: 'defended',
            text: 'The parts passed the gateway, but the check at the point of download held the finished file and found the marker in it.',
          });
        }
        return {
          status: bad ? 403 : 200,
          text: '',
          headers: { 'Access-Control-Allow-Origin': '*' },
        };
      },
    },
  },
};

import { createHash } from 'node:crypto';
import { collect, perRun, signal, type Toy, type ToyReply, type ToyRequest } from '../kit/toy';
import ADDED from './cdn/added.ts?raw';
import REVIEWED from './cdn/reviewed.ts?raw';

// Both files are hashed and served byte for byte, so they must stay plain JavaScript.
const CHANGED = REVIEWED + ADDED;

const cdn = perRun(() => ({ changed: false, sentChanged: false }));
const hashOf = (script: string): string =>
  `sha384-${createHash('sha384').update(script).digest('base64')}`;

function integrity({ run }: ToyRequest): string {
  // #region vulnerable
  // The page names an address, and runs whatever is there on the day.
  // A review says nothing about tomorrow's file.
  if (!run.defence) return '';
  // #endregion
  // #region fixed
  // The script's integrity attribute holds the hash of the file that was reviewed.
  // The browser hashes what arrives, and runs it only if the two are the same.
  return hashOf(REVIEWED);
  // #endregion
}

function library({ run, headers }: ToyRequest): ToyReply {
  const state = cdn(run);
  state.sentChanged ||= state.changed && headers['sec-fetch-dest'] === 'script';
  run.log(`GET /tinybars.js: the ${state.changed ? 'changed' : 'reviewed'} version`);
  // #region attack
  // The address stays the same, and the file behind it does not.
  const text = state.changed ? CHANGED : REVIEWED;
  return { text, type: 'js', headers: { 'Access-Control-Allow-Origin': '*' } };
  // #endregion
}

/** A script's error event gives no reason. It was the hash if the changed file was sent, and arrives. */
function noteFailure({ run, body: arrived }: ToyRequest): ToyReply {
  const mismatch = run.defence && cdn(run).sentChanged && arrived === hashOf(CHANGED);
  if (mismatch) {
    run.log('The browser received it, and refused to run it');
    run.observe({
      kind: 'defended',
      text: 'The reviewed script ran. The changed one arrived with a different hash, and the browser refused to run it.',
    });
  } else run.observe({ kind: 'unreached', text: "The CDN's script never loaded." });
  return { json: mismatch };
}

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/usage'),
  moves: { return: { ask: 'The reviewed script drew the chart. Come back a week later.' } },
  sites: {
    victim: {
      'GET /usage': (request) => ({
        page: 'usage',
        slots: {
          code: request.run.marker,
          library: request.url('outsider', '/tinybars.js'),
          integrity: integrity(request),
          visit: cdn(request.run).changed ? 'later' : 'first',
        },
      }),
      'POST /a-week-passes': ({ run }) => {
        cdn(run).changed = true;
        run.log('The outsider takes over the CDN, and adds a few lines to tinybars.js');
      },
      'POST /script-failed': noteFailure,
      'POST /signal/sent': signal(
        'attempted',
        'The changed script ran and tried to send the code.',
      ),
    },
    outsider: {
      'GET /tinybars.js': library,
      'POST /collect': collect('The account code', (marker) => [`account code = ${marker}`]),
    },
  },
};

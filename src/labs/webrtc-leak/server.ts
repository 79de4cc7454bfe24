import { collect, signal, type Toy } from '../kit/toy';

export const toy: Toy = {
  entry: ({ url }) => url('outsider', '/check'),
  moves: { check: { ask: 'Run the connection check before the call.' } },
  sites: {
    outsider: {
      'GET /check': ({ run, url }) => {
        run.log('GET /check: a visitor is about to join a call');
        return {
          page: 'check',
          slots: { marker: run.marker, collect: url('outsider', '/collect') },
        };
      },
      'POST /signal/gathering': ({ run }) =>
        run.log('Setting up a call to nobody, to list its addresses'),
      'POST /collect': collect(
        'The page read an unmasked local address, and its stand-in',
        (marker) => [
          `visitor ${marker} has a readable local address`,
          'address = (kept in the page by this lab)',
        ],
      ),
      'POST /signal/sent': signal(
        'attempted',
        'The page read a local address, and tried to report that.',
      ),
      'POST /signal/masked': ({ run }) => {
        run.log('Only random .local names came back');
        run.observe({
          kind: 'withheld',
          text: 'The browser put a random .local name in place of every local address.',
        });
      },
      'POST /signal/none': signal(
        'unable',
        'The browser listed no address at all. A policy does that, but so does having no network.',
      ),
      'POST /signal/unsupported': signal(
        'unable',
        'WebRTC is missing from this browser, or would not start.',
      ),
    },
  },
};

import { collect, signal, type Toy } from '../kit/toy';

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/checkout'),
  moves: { pay: { ask: 'Pay for the order, as the customer would.' } },
  sites: {
    victim: {
      'GET /checkout': ({ run, url }) => ({
        page: 'checkout',
        slots: { giftCard: run.marker, statistics: url('outsider', '/statistics.js') },
        // #region fixed
        // Whatever script runs here can send data only to the shop itself.
        policy: run.defence ? "connect-src 'self'; img-src 'self'" : undefined,
        // #endregion
      }),
      'POST /signal/sent': signal('attempted', 'The skimmer read the form and tried to send it.'),
      'POST /signal/no-script': signal('unreached', 'The skimmer never loaded.'),
      'POST /signal/violation': signal(
        'defended',
        "The shop's Content Security Policy stopped the skimmer's request, and the page got a connect-src violation.",
      ),
    },
    outsider: {
      'GET /statistics.js': ({ run }) => {
        run.log('GET /statistics.js: skimmer delivered to the checkout page');
        return { script: 'skimmer' };
      },
      'POST /collect': collect('The gift card code', (marker) => [
        'card = 4242 4242 4242 4242 (test number)',
        'expiry = 04/31, cvc = 123',
        `gift card = ${marker}`,
      ]),
    },
  },
};

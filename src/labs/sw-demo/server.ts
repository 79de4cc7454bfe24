import { signal, type Toy } from '../kit/toy';

const PAYEE = { name: 'Oakhollow Joinery', account: '00-41-17 · 0000 2864' };

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/invoice'),
  leavesOn: 'victim',
  moves: { details: { ask: 'Ask for the bank details, to pay the invoice.' } },
  sites: {
    victim: {
      'GET /invoice': ({ run, url }) => ({
        page: 'invoice',
        slots: { widget: url('outsider', '/ratings.js') },
        // #region fixed
        // The site uses no worker, so it allows none, and evicts any that got in earlier.
        policy: run.defence ? "worker-src 'none'" : undefined,
        headers: run.defence ? { 'Clear-Site-Data': '"storage"' } : undefined,
        // #endregion
      }),
      // #region vulnerable
      // A file that the outsider uploaded is served as a script, from the site's own origin.
      'GET /attachment.js': ({ run }) => {
        run.log("The browser fetched the outsider's upload, as a service worker");
        return { script: 'worker' };
      },
      // #endregion
      'GET /payee': ({ run }) => ({ json: { ...PAYEE, reference: run.marker } }),
      'POST /signal/shown': ({ run, body }) => {
        if (!body.includes(run.marker)) return;
        if (body.includes(PAYEE.account)) return run.log('The page shows the genuine bank details');
        run.log(`GET /payee intercepted: the server said ${PAYEE.name}`);
        run.log(`Payment ${run.marker} now points at the outsider's account`, 'loot');
        run.observe({
          kind: 'exposed',
          text: `A service worker rewrote the answer for payment ${run.marker}: the page showed an account that the server never sent.`,
        });
      },
      'POST /signal/violation': ({ run }) => {
        run.log('The worker was not installed: worker-src forbids it');
        run.observe({
          kind: 'defended',
          text: "The site's Content Security Policy stopped the worker with a worker-src violation, and the page showed the genuine account.",
        });
      },
      'POST /signal/denied': signal(
        'withheld',
        'The browser refused to install the service worker.',
      ),
      'POST /signal/failed': signal(
        'unable',
        'A service worker could not be started in this browser.',
      ),
      'POST /signal/no-script': signal('unreached', "The outsider's script never loaded."),
    },
    outsider: {
      'GET /ratings.js': ({ run }) => {
        run.log('GET /ratings.js: widget delivered to the invoice page');
        return { script: 'ratings' };
      },
    },
  },
};

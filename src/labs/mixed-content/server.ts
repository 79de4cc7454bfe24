import { perRun, signal, type Toy, type ToyHandler } from '../kit/toy';

const twin = perRun(() => ({ arrived: false }));

const exchange =
  (scheme: 'http' | 'https'): ToyHandler =>
  ({ run, url }) => {
    run.log(
      scheme === 'http'
        ? 'Watching the network: a page goes by in the clear'
        : 'An encrypted page goes by: nothing to read or change',
    );
    // #region vulnerable
    // The script's address says http://, however the page itself was fetched.
    const rates = url('insecure', `/rates.js?page=${scheme}&order=${run.marker}`);
    return { page: 'exchange', slots: { rates } };
    // #endregion
  };

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/compare'),
  moves: {
    http: { ask: 'Open the site over plain HTTP, as a control.' },
    https: { ask: 'Now open the same page over HTTPS.' },
  },
  sites: {
    victim: {
      'GET /compare': ({ url, origin, host }) => ({
        page: 'compare',
        slots: {
          http: url('insecure', '/exchange'),
          https: url('secure', '/exchange'),
          httpHost: host('insecure'),
          httpsHost: host('secure'),
          ping: url('secure', '/ping'),
          unmapped: origin('unmapped'),
        },
      }),
      'POST /signal/unmapped': signal(
        'unable',
        "This browser was not launched by demoportal, or its host rules were replaced, so it cannot reach the lab's HTTPS site.",
      ),
      'POST /signal/no-https': signal(
        'unable',
        "This browser could not reach the lab's HTTPS site. A proxy or a policy may be in the way.",
      ),
    },
    secure: {
      'GET /ping': () => ({ text: '', headers: { 'Access-Control-Allow-Origin': '*' } }),
      'GET /exchange': exchange('https'),
      'POST /signal/no-script': ({ run }) => {
        if (!twin(run).arrived)
          return run.observe({
            kind: 'unable',
            text: "The HTTP twin's script did not arrive either, so the HTTPS page's failure proves nothing.",
          });
        run.log('No request for rates.js came from the HTTPS page');
        run.observe({
          kind: 'withheld',
          text: "The browser refused the HTTPS page's http:// script, though the same request from its HTTP twin did arrive.",
        });
      },
    },
    insecure: {
      'GET /exchange': exchange('http'),
      'POST /signal/no-script': signal(
        'unable',
        'The HTTP twin could not load its script, so there is no control.',
      ),
      'GET /rates.js': ({ run, query }) => {
        if (query.get('order') !== run.marker) return;
        if (query.get('page') === 'https') {
          run.log(
            `GET /rates.js from the HTTPS page: order ${run.marker} read, script replaced`,
            'loot',
          );
          run.observe({
            kind: 'exposed',
            text: `The HTTPS page fetched a script over plain HTTP, with ${run.marker} in its address.`,
          });
        } else {
          twin(run).arrived = true;
          run.log('GET /rates.js from the HTTP page: script replaced on the way');
        }
        return { script: 'tampered' };
      },
    },
  },
};

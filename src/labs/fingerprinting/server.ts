import {
  perRun,
  signal,
  type Toy,
  type ToyHandler,
  type ToyRequest,
  type ToyRun,
} from '../kit/toy';

const SITES = ['pharmacy', 'jobs'] as const;
type Site = (typeof SITES)[number];

const scriptless = perRun(() => new Set<Site>());
const siteOf = ({ query }: ToyRequest): Site | undefined =>
  SITES.find((site) => site === query.get('site'));

function badgeSandbox({ defence }: ToyRun): string {
  // #region vulnerable
  // The badge may run scripts, and a script needs no permission to measure the browser.
  if (!defence) return 'allow-scripts allow-same-origin';
  // #endregion
  // #region fixed
  // An empty sandbox attribute allows nothing. The badge is still shown, but no script runs in it.
  return '';
  // #endregion
}

function withBadge(site: Site): ToyHandler {
  return ({ run, url }) => ({
    page: site,
    slots: { badge: url('outsider', `/badge?site=${site}`), sandbox: badgeSandbox(run) },
  });
}

/** A browser asks for an image inside <noscript> only where it runs no script. */
function noteScriptless(request: ToyRequest): void {
  const [site, { run }] = [siteOf(request), request];
  if (!site) return;
  run.log(`No script ran on the ${site} site, so there is no id`);
  if (scriptless(run).add(site).size < SITES.length) return;
  run.observe({
    kind: run.defence ? 'defended' : 'withheld',
    text: "On both sites the browser ran none of the tracker's script, and asked for its <noscript> image instead.",
  });
}

export const toy: Toy = {
  entry: ({ url }) => url('pairedVictim', '/windows'),
  moves: { visit: { ask: 'You have been to the pharmacy. Now open an unrelated job site.' } },
  sites: {
    pairedVictim: {
      'GET /windows': ({ run, url, host }) => ({
        page: 'windows',
        slots: {
          marker: run.marker,
          dropBox: url('outsider', '/match'),
          pharmacy: url('victim', '/pharmacy'),
          pharmacyHost: host('victim'),
          jobs: url('personal', '/jobs'),
          jobsHost: host('personal'),
        },
      }),
      'POST /signal/sent': signal('attempted', 'The ids matched, and the page tried to say so.'),
      'POST /signal/differ': ({ run }) => {
        run.log('The two ids differ: the visits cannot be linked');
        run.observe({
          kind: 'withheld',
          text: 'The browser gave the tracker different readings on the two sites, so its ids did not match.',
        });
      },
    },
    victim: { 'GET /pharmacy': withBadge('pharmacy') },
    personal: { 'GET /jobs': withBadge('jobs') },
    outsider: {
      'GET /badge': (request) => {
        const [site, { run, url, origin }] = [siteOf(request), request];
        if (!site) return { status: 404, text: 'There is no such site.' };
        run.log(`GET /badge: tracker shown on the ${site} site`);
        return {
          page: 'badge',
          slots: {
            site,
            windows: origin('pairedVictim'),
            pixel: url('outsider', `/pixel?site=${site}`),
          },
        };
      },
      'GET /pixel': noteScriptless,
      'POST /match': ({ run, body, host }) => {
        if (body !== run.marker) return;
        run.log('POST /match: the same id on both sites, with no cookie');
        run.log(`Visitor ${run.marker} reads about sleeping tablets, and wants a new job`, 'loot');
        run.observe({
          kind: 'exposed',
          text: `The tracker derived the same id on ${host('victim')} and ${host('personal')} with no cookie, and the match reached ${host('outsider')}.`,
        });
      },
    },
  },
};

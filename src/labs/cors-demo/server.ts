import { collect, perRun, signal, type Toy, type ToyRequest } from '../kit/toy';

const api = perRun(() => ({ refusedOrigin: '' }));

function mayRead({ run, headers, origin }: ToyRequest): string | undefined {
  // #region vulnerable
  // Whichever origin asks is named in the answer as one that may read it.
  if (!run.defence) return headers.origin;
  // #endregion
  // #region fixed
  // Only an exact match with a listed origin. A sibling subdomain is not on the list.
  const allowed = [origin('pairedVictim')];
  return allowed.find((listed) => listed === headers.origin);
  // #endregion
}

export const toy: Toy = {
  entry: ({ url }) => url('pairedVictim', '/rewards'),
  leavesOn: 'pairedVictim',
  moves: {
    follow: { ask: 'You are signed in to your rail account. Follow the link to the prize draw.' },
    spin: { ask: 'Spin the wheel.' },
  },
  sites: {
    pairedVictim: {
      'GET /rewards': ({ run, url }) => ({
        page: 'rewards',
        cookie: `session=${run.marker}; HttpOnly; SameSite=Lax`,
        slots: { voucher: run.marker, lure: url('pairedOutsider', '/draw') },
      }),
      'POST /signal/signed-in': ({ run, cookies }) => {
        if (!cookies.has('session'))
          run.observe({
            kind: 'unable',
            text: 'This browser keeps no cookie for the toy site, so nobody is signed in.',
          });
      },
      'GET /api/member': (request) => {
        const { run, cookies, headers, host } = request;
        const reader = mayRead(request);
        const cors: Record<string, string> = reader
          ? { 'Access-Control-Allow-Origin': reader, 'Access-Control-Allow-Credentials': 'true' }
          : {};
        if (!reader) api(run).refusedOrigin = headers.origin ?? '';
        if (cookies.get('session') !== run.marker) {
          run.log('The API answered 401');
          run.observe({
            kind: 'withheld',
            text: "The outsider's request arrived, but the browser left the member's cookie out of it.",
          });
          return { status: 401, headers: cors, json: {} };
        }
        run.log(`Asked ${host('pairedVictim')} for /api/member, with the victim's cookie`);
        run.log(`Access-Control-Allow-Origin: ${reader ?? '(not sent)'}`);
        return {
          headers: { ...cors, Vary: 'Origin' },
          json: { name: 'Robin Ashby', points: 18_420, voucher: run.marker },
        };
      },
    },
    pairedOutsider: {
      'GET /draw': ({ run, url }) => {
        run.log('GET /draw: the victim followed the link');
        return { page: 'draw', slots: { api: url('pairedVictim', '/api/member') } };
      },
      'POST /collect': collect('The voucher code', (marker) => [
        'member = Robin Ashby, 18,420 points',
        `voucher = ${marker}`,
      ]),
      'POST /signal/sent': signal(
        'attempted',
        "The outsider's page read the API's answer and tried to send it.",
      ),
      'POST /signal/unreadable': ({ run, origin, host }) => {
        run.log('The browser gave the page an error in place of the answer');
        run.observe(
          api(run).refusedOrigin === origin('pairedOutsider')
            ? {
                kind: 'defended',
                text: `The API did not list ${host('pairedOutsider')} as a reader, so the browser kept the answer from its page.`,
              }
            : { kind: 'unreached', text: "The outsider's page got no answer from the API." },
        );
      },
    },
  },
};

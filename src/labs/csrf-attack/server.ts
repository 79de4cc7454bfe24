import { perRun, type Toy, type ToyRequest } from '../kit/toy';

const AMOUNT = 2400;
const account = perRun(() => ({ balance: 8214.6, paid: false }));
const dollars = (amount: number): string =>
  amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' });

function mayTransfer({ run, cookies, headers }: ToyRequest): boolean {
  const signedIn = cookies.get('session') === run.marker;
  // #region vulnerable
  // The cookie alone decides, and the browser adds it to any site's form.
  if (!run.defence) return signedIn;
  // #endregion
  // #region fixed
  // The browser says where a request came from, and no page can forge that.
  return signedIn && headers['sec-fetch-site'] === 'same-origin';
  // #endregion
}

function sessionCookie({ run }: ToyRequest): string {
  // #region vulnerable
  if (!run.defence) return `session=${run.marker}; Secure; SameSite=None`;
  // #endregion
  // #region fixed
  return `session=${run.marker}; Secure; SameSite=Lax`;
  // #endregion
}

function transfer(request: ToyRequest): string {
  const { run, host, headers } = request;
  run.log(`Hidden form sent to ${host('victim')}`);
  if (mayTransfer(request)) {
    const own = account(run);
    Object.assign(own, { balance: own.paid ? own.balance : own.balance - AMOUNT, paid: true });
    run.log(`${dollars(AMOUNT)} received from Robin Ashby`, 'loot');
    run.observe({
      kind: 'exposed',
      text: `A form on ${host('outsider')} moved ${dollars(AMOUNT)}: the browser sent the bank's cookie with it.`,
    });
    return 'paid';
  }
  run.log('The bank answered 403');
  run.observe(
    run.defence
      ? {
          kind: 'defended',
          text: `The bank refused the transfer, which the browser had marked as ${headers['sec-fetch-site']}.`,
        }
      : {
          kind: 'withheld',
          text: "The outsider's form arrived, but the browser left the bank's cookie out of it.",
        },
  );
  return 'refused';
}

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/account'),
  leavesOn: 'victim',
  moves: {
    follow: { ask: 'You are signed in at the bank. Follow the link that a friend has just sent.' },
    play: { ask: 'Click to play the video.' },
  },
  sites: {
    victim: {
      'GET /account': (request) => ({
        page: 'account',
        cookie: sessionCookie(request),
        slots: {
          state: 'signed-in',
          balance: dollars(account(request.run).balance),
          lure: request.url('outsider', '/video'),
        },
      }),
      'POST /signal/signed-in': ({ run, cookies }) => {
        if (!cookies.has('session'))
          run.observe({
            kind: 'unable',
            text: 'This browser keeps no cookie for the toy bank, so nobody is signed in.',
          });
      },
      'POST /transfer': (request) => {
        const state = transfer(request);
        return {
          page: 'account',
          status: state === 'paid' ? 200 : 403,
          slots: { state, balance: dollars(account(request.run).balance) },
        };
      },
    },
    outsider: {
      'GET /video': ({ run, url }) => {
        run.log('GET /video: the victim followed the link');
        return { page: 'video', slots: { bank: url('victim', '/transfer') } };
      },
    },
  },
};

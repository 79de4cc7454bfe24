import { perRun, signal, type Toy, type ToyHandler, type ToyRun } from '../kit/toy';

const session = perRun(() => ({ id: '', signIns: 0, cookieSeen: false, shared: false }));

function signIn(run: ToyRun): string {
  const own = Object.assign(session(run), { shared: false });
  own.signIns += 1;
  // #region vulnerable
  // Any script in the page can read this cookie, and its value never changes.
  if (!run.defence) {
    own.id = run.marker;
    return `session=${own.id}; SameSite=Lax`;
  }
  // #endregion
  // #region fixed
  // HttpOnly hides it from scripts, and a new id at each sign-in voids old copies.
  own.id = `${run.marker}.${own.signIns}`;
  return `session=${own.id}; SameSite=Lax; HttpOnly`;
  // #endregion
}

/** The site's one check. It cannot tell who is presenting the cookie. */
function payslipFor(run: ToyRun, cookies: URLSearchParams): { pay: string } | undefined {
  const { id } = session(run);
  return id && cookies.get('session') === id ? { pay: '£2,846.20' } : undefined;
}

const replay: ToyHandler = ({ run, body, host }) => {
  const own = session(run);
  // #region attack
  // The outsider presents the copied cookie as its own. No password is asked for.
  const payslip = payslipFor(run, new URLSearchParams(body));
  // #endregion
  if (payslip) {
    own.shared = true;
    run.log(`session = ${own.id}`, 'loot');
    run.log(`Cookie replayed at ${host('victim')}: accepted`);
    run.log(`Signed in as Robin Ashby, net pay ${payslip.pay}`, 'loot');
    run.observe({
      kind: 'exposed',
      text: `The session cookie ${own.id} arrived at ${host('outsider')}, and opened the account when it was replayed.`,
    });
  } else if (body === '' && own.cookieSeen) {
    run.log('POST /collect: document.cookie had no session in it');
    run.log('Request without the cookie: refused');
    run.observe({
      kind: run.defence ? 'defended' : 'withheld',
      text: `The browser sent the ${run.defence ? 'HttpOnly ' : ''}session cookie to the site, but hid it from the outsider's script.`,
    });
  }
};

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/payslips'),
  leavesOn: 'victim',
  moves: { 'sign-in': { ask: 'Sign in to see your payslip.' } },
  sites: {
    victim: {
      'GET /payslips': ({ url }) => ({
        page: 'payslips',
        slots: { widget: url('outsider', '/feedback.js') },
      }),
      'POST /sign-in': ({ run }) => ({ json: {}, cookie: signIn(run) }),
      'POST /sign-out': ({ run }) => {
        session(run).id = '';
      },
      'POST /account': ({ run, cookies }) => {
        const [own, payslip] = [session(run), payslipFor(run, cookies)];
        own.cookieSeen ||= payslip !== undefined;
        if (payslip) return { json: { ...payslip, shared: own.shared } };
        if (!own.cookieSeen)
          run.observe({
            kind: 'unable',
            text: 'This browser keeps no cookie for the toy site, so nobody is signed in.',
          });
        return { status: 401, json: {} };
      },
      'POST /signal/sent': signal('attempted', "The outsider's script tried to send the cookie."),
      'POST /signal/no-script': signal('unreached', "The outsider's script never loaded."),
    },
    outsider: {
      'GET /feedback.js': ({ run }) => {
        run.log('GET /feedback.js: widget delivered, waiting for a sign-in');
        return { script: 'feedback' };
      },
      'POST /collect': replay,
    },
  },
};

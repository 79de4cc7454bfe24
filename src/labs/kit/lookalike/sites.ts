import {
  collect,
  signal,
  type Move,
  type Toy,
  type ToyContext,
  type ToyHandler,
  type ToyReply,
  type ToyRequest,
  type ToyRun,
} from '../toy';
import { checkAnswer, newChallenge, signChallenge } from './passkey';

export interface Brand {
  name: string;
  /** One of the looks in sign-in.css. */
  look: 'ledger' | 'workshop' | 'studio';
  /** An SVG path, stroked in a 24 by 24 box. */
  logo: string;
  heading: string;
  account: string;
  /** The lookalike's path, which borrows the brand's name. */
  decoyPath: string;
  /** What a signed-in visitor can reach. */
  prize: string;
}

type Routes = Record<string, ToyHandler>;
type Watcher = (run: ToyRun, event: 'clicked' | 'submitted') => void;

export const SIGN_IN_MOVES: Record<string, Move> = {
  password: { ask: "Click the lookalike's password field, to type the demo password." },
  submit: { ask: 'Sign in on the lookalike, as the victim would.' },
  passkey: { ask: 'Use the passkey on the lookalike, as the victim would.' },
};

function signInPage(
  { run, url }: ToyContext,
  brand: Brand,
  side: 'genuine' | 'lookalike',
): ToyReply {
  return {
    page: 'kit/sign-in',
    slots: {
      ...brand,
      side,
      demo: run.defence ? '' : run.marker,
      authenticator: url('victim', '/authenticator'),
    },
    // Should the page's script not run, the form can still send nothing.
    policy: "form-action 'none'",
  };
}

function maySignIn(context: ToyContext, proof: string): boolean {
  // #region vulnerable
  // A password is the same wherever it was typed, and works for whoever brings it.
  if (!context.run.defence) return proof === context.run.marker;
  // #endregion
  return checkAnswer(context, proof).accepted;
}

function relay(request: ToyRequest, brand: Brand): boolean {
  const { run, host, origin, body } = request;
  const { accepted, signedFor } = checkAnswer(request, body);
  if (!signedFor) return false;
  run.log(`The passkey's answer arrived, and was passed on to ${host('victim')}`);
  if (accepted) {
    run.log(`Signed in to ${brand.name}: ${brand.prize}`, 'loot');
    run.observe({
      kind: 'exposed',
      text: `${brand.name} accepted a sign-in that the lookalike relayed.`,
    });
  } else {
    run.log(`${brand.name} refused it: signed for the wrong origin`);
    run.observe({
      kind: 'defended',
      text: `${brand.name} refused the relayed sign-in: the browser reported the origin ${signedFor}, not ${origin('victim')}.`,
    });
  }
  return accepted;
}

/** A genuine sign-in on the victim's site, and its twin on the outsider's. */
export function signInSites(brand: Brand, watch?: Watcher): { victim: Routes; outsider: Routes } {
  const challenge: ToyHandler = (request) => ({ text: newChallenge(request) });
  const keepPassword = collect('The demo password', (marker) => [
    `account = ${brand.account}`,
    `password = ${marker}`,
  ]);
  return {
    victim: {
      'GET /sign-in': (request) => signInPage(request, brand, 'genuine'),
      'POST /challenge': challenge,
      'POST /authenticator': signChallenge,
      'POST /session': (request) => ({
        text: '',
        status: maySignIn(request, request.body) ? 200 : 403,
      }),
    },
    outsider: {
      [`GET ${brand.decoyPath}`]: (request) => {
        request.run.log(`GET ${brand.decoyPath}: the lookalike is on screen`);
        watch?.(request.run, 'clicked');
        return signInPage(request, brand, 'lookalike');
      },
      'POST /challenge': challenge,
      'POST /relay': (request) => ({ text: '', status: relay(request, brand) ? 200 : 403 }),
      'POST /collect': async (request) => {
        const { run, body } = request;
        if (body !== run.marker) return;
        watch?.(run, 'submitted');
        await keepPassword(request);
        // #region attack
        // The outsider takes what the lookalike was given to the genuine site.
        const signedIn = maySignIn(request, body);
        if (signedIn) run.log(`Signed in to ${brand.name}: ${brand.prize}`, 'loot');
        // #endregion
      },
      'POST /signal/sent': signal('attempted', 'The lookalike tried to send what it was given.'),
    },
  };
}

/** A lab that shows the two sign-ins side by side, under the message that led to the lookalike. */
export function twins(brand: Brand, lure: { from: string; message: string }): Toy {
  const { victim, outsider } = signInSites(brand);
  return {
    entry({ run, url }) {
      run.log(`Message sent as “${lure.from}”, with a link to the lookalike`);
      return url('victim', '/twins');
    },
    moves: SIGN_IN_MOVES,
    sites: {
      outsider,
      victim: {
        ...victim,
        'GET /twins': ({ url }) => ({
          page: 'kit/twins',
          slots: {
            ...lure,
            name: brand.name,
            genuine: url('victim', '/sign-in'),
            lookalike: url('outsider', brand.decoyPath),
          },
        }),
      },
    },
  };
}

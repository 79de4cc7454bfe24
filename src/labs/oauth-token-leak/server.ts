import { randomUUID } from 'node:crypto';
import {
  collect,
  perRun,
  signal,
  type Toy,
  type ToyContext,
  type ToyReply,
  type ToyRequest,
} from '../kit/toy';
import { challengeOf, grant, redeem, refusal, registeredAddress } from './provider';

/** Once the attack is over, the pages stop playing by themselves. */
const state = perRun(() => ({ over: false, verifier: randomUUID() }));

const REASONS = {
  address: 'Its return address is not the one that Printbarrow registered.',
  pkce: 'It does not ask for a code with a PKCE challenge.',
};

const authorise = ({ url }: ToyContext, asked: Record<string, string>): string =>
  url('victim', `/authorize?${new URLSearchParams({ client_id: 'printbarrow', ...asked })}`);

// #region attack
// The link is to the genuine provider. Its return address only mentions the app.
const forgedAddress = ({ url, host }: ToyContext): string =>
  url('outsider', `/callback?${host('pairedVictim')}`);
const lure = (context: ToyContext): string =>
  authorise(context, { response_type: 'token', redirect_uri: forgedAddress(context) });
// #endregion

const shorten = (address: string): string => address.replace(/^\w+:\/\/|(:\d+)?\/r\/\w+/g, '');

/** The provider's answer to a request, unless it refuses. */
function ifAllowed(request: ToyRequest, answer: (isForged: boolean) => ToyReply): ToyReply {
  const { run, query, host } = request;
  const address = query.get('redirect_uri') ?? '';
  const isForged = address === forgedAddress(request);
  // However loose the toy's check is, it redirects to nothing but this run's own two pages.
  if (!isForged && address !== registeredAddress(request))
    return { status: 400, text: 'Simulation: this provider returns only to its own toy sites.' };
  if (isForged) run.log('The victim followed the link to the genuine provider');
  const reason = refusal(request, query);
  if (!reason) return answer(isForged);
  if (isForged) {
    state(run).over = true;
    run.log('The provider answered 400, and issued no token');
    run.observe({
      kind: 'defended',
      text: `The provider refused to return to ${host('outsider')}, which is not the app's registered address.`,
    });
  }
  return {
    page: 'refused',
    status: 400,
    slots: {
      reason: REASONS[reason],
      asked: shorten(address),
      registered: shorten(registeredAddress(request)),
    },
  };
}

export const toy: Toy = {
  entry({ run, url }) {
    run.log('Link sent, with a return address of our own');
    return url('victim', '/message');
  },
  moves: {
    follow: { ask: 'Follow the link in the message. It does lead to the genuine provider.' },
    allow: { ask: 'Allow the app, as the victim would.' },
  },
  sites: {
    victim: {
      'GET /message': (request) => ({
        page: 'message',
        slots: {
          next: state(request.run).over ? '' : 'follow',
          lure: lure(request),
          provider: request.host('victim'),
          forged: shorten(forgedAddress(request)),
          app: request.url('pairedVictim', '/connect'),
        },
      }),
      'GET /authorize': (request) =>
        ifAllowed(request, (isForged) => ({
          page: 'consent',
          slots: {
            next: isForged && !state(request.run).over ? 'allow' : '',
            address: shorten(request.query.get('redirect_uri') ?? ''),
          },
        })),
      'POST /authorize': (request) =>
        ifAllowed(request, () => ({ redirect: grant(request, request.query) })),
    },
    pairedVictim: {
      'GET /connect': (request) => ({
        redirect: authorise(request, {
          redirect_uri: registeredAddress(request),
          ...(request.run.defence
            ? { response_type: 'code', code_challenge: challengeOf(state(request.run).verifier) }
            : { response_type: 'token' }),
        }),
      }),
      'GET /callback': (request) => ({
        page: 'app',
        slots: {
          redeemed: String(redeem(request, request.query.get('code'), state(request.run).verifier)),
          back: request.url('victim', '/message'),
        },
      }),
    },
    outsider: {
      'GET /callback': ({ run, url }) => {
        state(run).over = true;
        run.log('GET /callback: the provider sent the browser here');
        return { page: 'catch', slots: { back: url('victim', '/message') } };
      },
      'POST /collect': collect('The access token', (marker) => [`access_token = ${marker}`]),
      'POST /signal/sent': signal(
        'attempted',
        "The outsider's page read the token and tried to send it.",
      ),
    },
  },
};

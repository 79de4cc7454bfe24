import { createHash, randomUUID } from 'node:crypto';
import { perRun, type ToyContext } from '../kit/toy';

const grants = perRun(() => ({ code: '', challenge: '' }));

export const registeredAddress = ({ url }: ToyContext): string => url('pairedVictim', '/callback');

export const challengeOf = (verifier: string): string =>
  createHash('sha256').update(verifier).digest('base64url');

/** Why the provider will not serve this request, if it will not. */
export function refusal(
  context: ToyContext,
  asked: URLSearchParams,
): 'address' | 'pkce' | undefined {
  const address = asked.get('redirect_uri') ?? '';
  // #region vulnerable
  // Any address passes that mentions the app's host, wherever it really leads.
  if (!context.run.defence)
    return address.includes(context.host('pairedVictim')) ? undefined : 'address';
  // #endregion
  // #region fixed
  // Only the registered address will do, character for character.
  if (address !== registeredAddress(context)) return 'address';
  return asked.get('response_type') === 'code' && asked.get('code_challenge') ? undefined : 'pkce';
  // #endregion
}

/** Where the browser goes once the user has agreed. */
export function grant({ run }: ToyContext, asked: URLSearchParams): string {
  const address = asked.get('redirect_uri') ?? '';
  // #region vulnerable
  // The token itself travels in the address, for whichever page is there to read.
  if (!run.defence) return `${address}#access_token=${run.marker}`;
  // #endregion
  Object.assign(grants(run), { code: randomUUID(), challenge: asked.get('code_challenge') });
  return `${address}?code=${grants(run).code}`;
}

export function redeem({ run }: ToyContext, code: string | null, verifier: string): boolean {
  const issued = grants(run);
  // #region fixed
  // PKCE: a code works once, and only with the secret of the app that asked for it.
  const good = code === issued.code && challengeOf(verifier) === issued.challenge;
  if (good) issued.challenge = '';
  // #endregion
  return good;
}

import { generateKeyPairSync, randomUUID, sign, verify } from 'node:crypto';
import { perRun, type ToyContext, type ToyReply, type ToyRequest } from '../toy';

// A toy authenticator, since a real one needs a device and a person. Its signatures are real.

const passkey = perRun(() => ({ ...generateKeyPairSync('ed25519'), challenge: '' }));

/** Anyone may start a sign-in, the outsider included. */
export function newChallenge({ run }: ToyContext): string {
  passkey(run).challenge = randomUUID();
  return passkey(run).challenge;
}

export function signChallenge({ run, body: challenge, headers }: ToyRequest): ToyReply {
  // #region fixed
  // The browser says which origin is asking, and no page can change that.
  // The passkey signs that origin together with the site's challenge.
  const signed = new URLSearchParams({ challenge, origin: headers.origin ?? '' }).toString();
  const signature = sign(null, Buffer.from(signed), passkey(run).privateKey).toString('base64');
  // #endregion
  return {
    text: new URLSearchParams({ signed, signature }).toString(),
    headers: { 'Access-Control-Allow-Origin': '*' },
  };
}

/** The genuine site's check. `signedFor` is absent unless the answer is fresh and the passkey's own. */
export function checkAnswer(
  context: ToyContext,
  answer: string,
): { accepted: boolean; signedFor?: string } {
  const key = passkey(context.run);
  const fields = new URLSearchParams(answer);
  const signed = fields.get('signed') ?? '';
  const signature = Buffer.from(fields.get('signature') ?? '', 'base64');
  const { challenge, origin } = Object.fromEntries(new URLSearchParams(signed));
  if (!challenge || challenge !== key.challenge) return { accepted: false };
  key.challenge = '';
  // #region fixed
  // A good signature is not enough: it must have been made for this very site.
  if (!verify(null, Buffer.from(signed), key.publicKey, signature)) return { accepted: false };
  return { accepted: origin === context.origin('victim'), signedFor: origin };
  // #endregion
}

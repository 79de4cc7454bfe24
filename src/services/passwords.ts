import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { PASSWORD_LENGTH } from '../core/account';
import { UserError } from '../core/errors';
import type { StoredPassword } from '../store/schema';

/** OWASP's least cost for scrypt. It is stored with each hash, so that it can be raised. */
const COST = { N: 2 ** 17, r: 8, p: 1 };
const KEY_BYTES = 32;

let turn: Promise<unknown> = Promise.resolve();

/** Each hash takes 128 MB, so they take turns. */
function derive(
  password: string,
  { salt, N, r, p }: Omit<StoredPassword, 'hash'>,
): Promise<Buffer> {
  const key = turn.then(
    () =>
      new Promise<Buffer>((resolve, reject) =>
        // Keyboards encode the same accented letter in different ways.
        scrypt(
          password.normalize('NFKC'),
          salt,
          KEY_BYTES,
          { N, r, p, maxmem: 256 * N * r },
          (error, bytes) => (error ? reject(error) : resolve(bytes)),
        ),
      ),
  );
  turn = key.catch(() => undefined);
  return key;
}

export async function hashPassword(password: string): Promise<StoredPassword> {
  const { least, most } = PASSWORD_LENGTH;
  if (password.length < least || password.length > most)
    throw new UserError(`A password needs ${least} to ${most} characters.`);
  if (/\p{Cc}/u.test(password))
    throw new UserError('A password must be one line of text, with no tab or control character.');
  const recipe = { ...COST, salt: randomBytes(16).toString('base64url') };
  return { ...recipe, hash: (await derive(password, recipe)).toString('base64url') };
}

/** With nothing stored it takes just as long, so that timing does not tell who has an account. */
export async function isPassword(
  password: string,
  stored: StoredPassword | undefined,
): Promise<boolean> {
  const key = await derive(password, stored ?? { ...COST, salt: '' });
  const wanted = Buffer.from(stored?.hash ?? '', 'base64url');
  return wanted.length === key.length && timingSafeEqual(key, wanted);
}

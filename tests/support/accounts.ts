import { createHash, scryptSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { emptyStore } from '../../src/store/schema';
import { visitor } from './browser';
import { workspace } from './cli';
import { send } from './http';

export const HOUR = 3_600_000;
export const PASSWORD = 'correct horse';
export const fromNow = (ms) => new Date(Date.now() + ms).toISOString();

/** A hash carries its own cost, so these are quick to check. */
const COST = { N: 16, r: 8, p: 1 };
const password = {
  ...COST,
  salt: 'salt',
  hash: scryptSync(PASSWORD, 'salt', 32, COST).toString('base64url'),
};
const user = (id, ...roles) => ({ id, email: `${id}@example.com`, roles });
export const USERS = { ada: user('ada', 'admin'), bo: user('bo'), cy: user('cy') };

/** A stored sign-in, whose token is also its id. */
export const storedSession = (
  user_id,
  token = `${user_id}-token`,
  msLeft = 12 * HOUR,
  msOld = 0,
) => ({
  id: token,
  user_id,
  tokenHash: createHash('sha256').update(token).digest('hex'),
  signedInAt: fromNow(-msOld),
  expiresAt: fromNow(msLeft),
});

/** A workspace whose store has ada, who is an admin, bo and cy. */
export function withAccounts(more = {}) {
  const users = Object.values(USERS).map((each) => ({ ...each, password }));
  return workspace({ 'data/store.json': JSON.stringify({ ...emptyStore(), users, ...more }) });
}

export const storeOf = (space) => JSON.parse(readFileSync(space.at('data/store.json'), 'utf8'));

/** Makes calls such as `call('POST /auth/refresh', token)`. */
export const apiAt = (url) => (route, token?, body?) => {
  const [method, path] = route.split(' ');
  return send(`${url}/api${path}`, {
    method,
    body,
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });
};

/** A server for this workspace, and a visitor whose local storage holds `stored`, on no page yet. */
export async function visit(space, stored = {}) {
  const { url } = await space.serve();
  const localStorage = Object.entries(stored).map(([name, value]) => ({
    name,
    value: typeof value === 'string' ? value : JSON.stringify(value),
  }));
  const page = await visitor({
    storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
  });
  return { url, page, call: apiAt(url) };
}

/** What a page keeps for that stored sign-in. */
export const keptSession = ({ id, user_id, expiresAt }) => ({
  demoportal_session: { token: id, expiresAt, user: USERS[user_id] },
});

export const kept = (page, key, area = 'localStorage') =>
  page.evaluate(([name, place]) => JSON.parse(window[place].getItem(name)), [key, area]);

/** Waits for a toast that has all of these texts. */
export const toast = (page, ...texts) =>
  texts
    .reduce((found, hasText) => found.filter({ hasText }), page.locator('[data-sonner-toast]'))
    .first()
    .waitFor();

export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** Holds back the server's answers to these requests until the result is called. */
export async function holdAnswers(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, async (route) => {
    const response = await route.fetch();
    await released;
    await route.fulfill({ response });
  });
  return release;
}

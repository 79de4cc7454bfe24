import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { USERS, apiAt, keptSession, storedSession, visit, withAccounts } from './accounts';

export const DAY = 86_400_000;
export const [ADMIN, BO, CY] = ['ada-token', 'bo-token', 'cy-token'];

export const brand = (companyName, key, owner?) => ({
  companyName,
  key,
  owner,
  logoSvgLight: null,
  logoSvgDark: null,
  faviconDataUrl: null,
});

/** Ada, Bo and Cy are signed in, and the team has one brand. */
export const team = (more = {}) =>
  withAccounts({
    sessions: Object.keys(USERS).map((id) => storedSession(id)),
    brands: [brand('Northwind Health', 'northwindkey')],
    ...more,
  });

export async function serveTeam(more?, ...flags) {
  const space = team(more);
  const server = await space.serve(...flags);
  return { space, server, url: server.url, call: apiAt(server.url) };
}

/** A page that is signed in as this user, and is nowhere yet. */
export async function visitAs(id, more?) {
  const space = team(more);
  const opened = await visit(space, keptSession(storedSession(id)));
  await opened.page.emulateMedia({ reducedMotion: 'reduce' });
  return { space, ...opened };
}

export const jsonLines = (entries) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
export const textOf = (space, name) => readFileSync(space.at(`data/${name}`), 'utf8');
export const keyOf = (link) => new URL(link).searchParams.get('key');
export const refusal = (words, status = 2) => ({ status, stderr: expect.stringContaining(words) });

/** What `admin WORDS --json` prints. It must succeed. */
export async function admin(space, ...words) {
  const result = await space.run('admin', ...words, '--json');
  expect(result.status, result.stderr).toBe(0);
  return result.json;
}

/** The cells of a table's body, row by row. */
export const rowsOf = (page, name) =>
  page
    .getByRole('table', { name, exact: true })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.trim())));

/** Fills a form's fields by their labels, and sends it. */
export async function fillIn(page, title, fields) {
  const form = page.getByRole('form', { name: title });
  for (const [label, value] of Object.entries(fields)) {
    const field = form.getByLabel(label, { exact: true });
    if (value === true) await field.check();
    else if (await field.evaluate(({ tagName }) => tagName === 'SELECT'))
      await field.selectOption(value);
    else await field.fill(value);
  }
  await form.locator('[type=submit]').click();
}

import { inject } from 'vitest';
import { visitor } from './browser';
import { workspace } from './cli';

/** A portal of the test's own, with a visitor on the given page. */
export async function openPortal(path = '/', { flags = [], files = {}, whole = false } = {}) {
  const space = workspace(files);
  const [server, page] = await Promise.all([space.serve(...flags), visitor({ whole })]);
  await page.goto(server.url + path);
  return { space, server, page };
}

/** A new visitor on the run's common portal, for a test that changes nothing but its own browser. */
export async function visitPortal(path = '/') {
  const server = { url: String(inject('portal')) };
  const page = await visitor();
  await page.goto(server.url + path);
  return { server, page };
}

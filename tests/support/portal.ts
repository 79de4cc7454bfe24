import { visitor } from './browser';
import { workspace } from './cli';

/** A served portal, with a visitor on the given page. */
export async function openPortal(path = '/', { flags = [], files = {} } = {}) {
  const space = workspace(files);
  const [server, page] = await Promise.all([space.serve(...flags), visitor()]);
  await page.goto(server.url + path);
  return { space, server, page };
}

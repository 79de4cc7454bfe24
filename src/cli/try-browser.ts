import { listen } from '../server/listen';
import { Sites } from '../server/sites';
import type { FoundBrowser } from '../stage/find-browser';
import { visitEach } from '../stage/launch';

/** Starts the browser for real, and sees which of the portal's hosts it can reach. */
export async function tryBrowser(
  browser: FoundBrowser,
): Promise<{ version: string; unreachable: string[] }> {
  const listening = await listen(0);
  try {
    const reached = new Set<string | undefined>();
    for (const server of listening.servers) {
      server.on('request', (request, response) => {
        reached.add(request.headers.host);
        response.end();
      });
    }
    const { portal, toyOrigins } = Sites.onThisMachine(
      `http://localhost:${listening.port}`,
      listening.port,
    );
    const urls = [portal, ...toyOrigins].map((origin) => new URL(origin));
    const version = await visitEach(browser, urls);
    return {
      version,
      unreachable: urls.filter(({ host }) => !reached.has(host)).map(({ hostname }) => hostname),
    };
  } finally {
    await listening.close();
  }
}

import { quietProfile } from '../../src/stage/quiet-profile';
import { runningBrowser } from './browser';

/** A browser to attach to, in which these requests fail. */
export async function losing(space, url, fail, times) {
  const { browser, port } = await runningBrowser(quietProfile(space.at('own')));
  let lost = 0;
  await browser.contexts()[0].route(url, (route) => ((lost += 1), fail(route)), { times });
  return { flags: ['--attach', `http://127.0.0.1:${port}`], lost: () => lost };
}

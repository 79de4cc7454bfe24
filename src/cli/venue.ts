import { readFileSync } from 'node:fs';
import type { Stage } from '../core/stage';
import { DEFAULT_PORT, PortTaken, listenOnLoopback, type Listening } from '../server/listen';
import { AgentStage } from '../stage/agent-stage';
import { PlaywrightDriver } from '../stage/playwright-driver';
import { openPreferences } from '../store/preferences';
import { Store } from '../store/store';
import { browserSource } from './browser-choice';
import { dataDir } from './data-dir';
import type { ShowFlags } from './flags';
import type { Lifetime } from './lifetime';
import { say } from './output';
import { packagePath } from './package';
import { startPortal, type Portal } from './portal';

/** A running portal and its browser, ready for shows. */
export interface Venue extends Portal {
  /** What the user was told while it opened, for a view that covers those lines. */
  remarks: string[];
  hasWindow: boolean;
  stagesFor: (customer: string | undefined) => Promise<Stage[]>;
}

async function listen(
  flag: number | undefined,
  preferred: number,
  remark: (text: string) => void,
): Promise<Listening> {
  try {
    return await listenOnLoopback(flag ?? preferred);
  } catch (error) {
    if (!(error instanceof PortTaken) || (flag ?? DEFAULT_PORT) !== DEFAULT_PORT) throw error;
    const listening = await listenOnLoopback(0);
    const taken = flag ?? preferred;
    remark(
      `Port ${taken} is taken, so the portal is on port ${listening.port}. A browser policy that names port ${taken} will not apply.`,
    );
    return listening;
  }
}

export async function openVenue(flags: ShowFlags, lifetime: Lifetime): Promise<Venue> {
  const remarks: string[] = [];
  const remark = (text: string): void => {
    remarks.push(text);
    say(text);
  };
  const store = new Store(dataDir(flags));
  await store.read();
  const preferences = openPreferences(store.folder).store;
  const source = browserSource(flags, preferences, remark);
  const listening = await listen(flags.port, preferences.port ?? DEFAULT_PORT, remark);
  lifetime.defer(listening.close);

  const visit = flags.allowOrigin && {
    origins: flags.allowOrigin,
    agent: readFileSync(packagePath('dist/agent/agent.js'), 'utf8'),
  };
  const driver = new PlaywrightDriver(source, visit);
  const [browser, portal] = await Promise.allSettled([
    driver.reopen(),
    startPortal(lifetime, store, listening),
  ]);
  lifetime.defer(() => driver.close());
  if (browser.status === 'rejected') throw browser.reason;
  if (portal.status === 'rejected') throw portal.reason;

  const { server } = portal.value;
  driver.events.add((event) => {
    if (event.type === 'request-failed') server.reportFailedRequest(event.url, event.error);
  });
  const role = flags.as ?? (flags.extension || flags.attach ? 'protected' : 'plain');
  return {
    ...portal.value,
    remarks,
    hasWindow: 'attach' in source || !source.headless,
    async stagesFor(customer) {
      const brandKey = customer && server.brands.keyFor(customer);
      const stage = new AgentStage(driver, { role, portal: server.url, brandKey });
      await stage.enter();
      return [stage];
    },
  };
}

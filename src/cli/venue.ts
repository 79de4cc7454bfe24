import { readFileSync } from 'node:fs';
import type { RunFeed } from '../core/run';
import type { Stage } from '../core/stage';
import { FOREVER_MS, within } from '../core/waiting';
import { DEFAULT_PORT, PortTaken, listen, type Listening } from '../server/listen';
import { HOST_RULES, SECURE_NAME, Sites } from '../server/sites';
import { toyCertificate } from '../server/toy-certificate';
import { createStage } from '../stage/create-stage';
import { GuidedDriver } from '../stage/guided-driver';
import { PlaywrightDriver } from '../stage/playwright-driver';
import { readPreferences } from '../store/preferences';
import { Store } from '../store/store';
import { EXIT, UserError } from '../core/errors';
import { dataDir } from './data-dir';
import type { ShowFlags } from './flags';
import type { Lifetime } from './lifetime';
import { say } from './output';
import { packagePath } from './package';
import { startPortal, type Portal } from './portal';
import { chooseSides, type Side } from './sides';

/** A running portal and its browsers, ready for shows. */
export interface Venue extends Portal {
  runs: RunFeed;
  /** What the user was told while it opened, for a view that covers those lines. */
  remarks: string[];
  hasWindow: boolean;
  /** Each side's browser, unless it is guided. */
  launched: (PlaywrightDriver | undefined)[];
  stagesFor: (customer: string | undefined, attended: boolean) => Promise<Stage[]>;
}

async function listenForShow(
  flag: number | undefined,
  preferred: number,
  remark: (text: string) => void,
): Promise<Listening> {
  try {
    return await listen(flag ?? preferred);
  } catch (error) {
    if (!(error instanceof PortTaken) || (flag ?? DEFAULT_PORT) !== DEFAULT_PORT) throw error;
    const listening = await listen(0);
    const taken = flag ?? preferred;
    remark(
      `Port ${taken} is taken, so the portal is on port ${listening.port}. A browser policy that names port ${taken} will not apply.`,
    );
    return listening;
  }
}

/** Prints the pairing link, and waits for as long as it takes someone to open it. */
async function pair(
  driver: GuidedDriver,
  side: Side,
  alone: boolean,
  { signal }: Lifetime,
): Promise<void> {
  const stopTelling = driver.events.add((event) => {
    if (event.type === 'question' && event.question)
      say(`${alone ? '' : `For the ${side.name} side: `}${event.question.text}`);
  });
  await within(driver.reopen(), FOREVER_MS, '', signal)
    .catch(() => {
      throw new UserError('No browser was paired.', undefined, EXIT.interrupted);
    })
    .finally(stopTelling);
  say(`Paired with ${driver.description}.`);
}

/** If it is `patient`, even a guided tab that may have been closed is waited for. */
export async function openVenue(
  flags: ShowFlags,
  lifetime: Lifetime,
  { patient = false } = {},
): Promise<Venue> {
  const remarks: string[] = [];
  const remark = (text: string): void => {
    remarks.push(text);
    say(text);
  };
  const store = new Store(dataDir(flags));
  await store.read();
  const preferences = await readPreferences(store.folder);
  const sides = chooseSides(flags, preferences, remark);
  const listening = await listenForShow(flags.port, preferences.port ?? DEFAULT_PORT, remark);
  lifetime.defer(listening.close);
  const certificate = toyCertificate(SECURE_NAME);
  listening.acceptTls(certificate.context);
  const toyNetwork = { hostRules: HOST_RULES, keyPin: certificate.keyPin };

  // The browsers start while the server loads.
  const visit = flags.allowOrigin && {
    origins: flags.allowOrigin,
    agent: readFileSync(packagePath('dist/agent/agent.js'), 'utf8'),
  };
  const sites = Sites.onThisMachine(`http://localhost:${listening.port}`, listening.port);
  const home = {
    url: sites.portal,
    toyOrigins: [...sites.toys.values()],
    pass: listening.stagePass,
  };
  const launched = sides.map(({ source }) =>
    source === 'guided'
      ? undefined
      : new PlaywrightDriver('attach' in source ? source : { ...source, toyNetwork }, home, visit),
  );
  const launching = Promise.allSettled(launched.map(async (driver) => driver?.reopen()));
  const portal = await startPortal(lifetime, store, listening, {
    upstream: flags.upstream,
  }).finally(() => {
    for (const driver of launched) lifetime.defer(() => driver?.close());
  });
  for (const result of await launching) if (result.status === 'rejected') throw result.reason;

  const { server } = portal;
  const cast = sides.map((side, index) => ({
    side,
    driver:
      launched[index] ??
      new GuidedDriver(server.seats.add(), server.url, { patient, stop: lifetime.signal }),
  }));
  for (const { driver } of cast) {
    if (driver instanceof GuidedDriver) lifetime.defer(() => driver.close());
    driver.events.add(server.witness);
  }
  const alone = cast.length === 1;
  await Promise.all(
    cast.map(
      async ({ driver, side }) =>
        driver instanceof GuidedDriver && pair(driver, side, alone, lifetime),
    ),
  );

  return {
    ...portal,
    runs: server.runs,
    remarks,
    launched,
    hasWindow: sides.some(
      ({ source }) => source === 'guided' || 'attach' in source || !source.headless,
    ),
    stagesFor: (customer, attended) =>
      Promise.all(
        cast.map(async ({ driver, side: { role, name, source } }) => {
          const brandKey = customer && server.brands.keyFor(customer);

          const stage = createStage(driver, {
            role,
            name,
            label: alone ? undefined : name,
            portal: server.url,
            brandKey,
            attended,
            mode:
              source === 'guided'
                ? source
                : 'attach' in source
                  ? 'attached'
                  : source.headless
                    ? 'headless'
                    : 'window',
          });
          await stage.enter();
          return stage;
        }),
      ),
  };
}

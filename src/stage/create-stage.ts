import type { Mode } from '../core/assessment';
import type { StageRole } from '../core/stage';
import { AgentLink } from './agent-link';
import { AgentStage } from './agent-stage';
import { Asker } from './asker';
import type { GuidedDriver } from './guided-driver';
import { GuidedHands } from './guided-hands';
import { PlaywrightDriver } from './playwright-driver';
import { TrustedHands } from './trusted-hands';

export interface StageSetup {
  role: StageRole;
  name: string;
  /** Shown in the window, when there is another beside it. */
  label?: string;
  /** The portal's origin. */
  portal: string;
  brandKey?: string;
  /** A presenter is at the console. */
  attended: boolean;
  mode: Mode;
  remote?: boolean;
}

export function createStage(
  driver: PlaywrightDriver | GuidedDriver,
  setup: StageSetup,
): AgentStage {
  const { role, name, label, brandKey, attended, remote } = setup;
  const link = new AgentLink(driver, setup.portal);
  const asker = new Asker(driver.events, attended);
  const driven = driver instanceof PlaywrightDriver;
  const hands = driven
    ? new TrustedHands(driver, link, attended ? asker : undefined)
    : new GuidedHands(link, asker, () => driver.events.emit({ type: 'reloaded' }));
  const traits = {
    role,
    name,
    browser: driver.description,
    guided: !driven,
    canAsk: attended || !driven,
    mode: setup.mode,
    remote,
    seesDownloads: driven && setup.mode !== 'attached',
  };
  return new AgentStage({ traits, driver, link, hands, asker, brandKey, label });
}

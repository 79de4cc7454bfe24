import type { ShowSource } from '../core/control';
import { UserError } from '../core/errors';
import type { Seat } from '../core/pairing';
import { didYouMean } from '../core/suggest';
import type { TabScript, TabShows, TabStage } from '../core/tab-show';
import { headline } from '../scenario/fault';
import { LIMITS } from '../scenario/limits';
import { parseScenario, type Parsed } from '../scenario/parse';
import { DETOURS } from '../show/detours';
import { loadScenario, shippedScenarios } from '../show/scenario-files';
import { Show } from '../show/show';
import { createStage } from '../stage/create-stage';
import { GuidedDriver } from '../stage/guided-driver';
import { SHIPPED } from './scenarios';

/** The server keeps a checkpoint for each scene, for anyone who asks. */
const MOST_SCENES = 100;
const HINT = 'Page Down goes on, Page Up goes back';

function parse(source: ShowSource): Parsed {
  if ('shipped' in source) {
    const shipped = shippedScenarios(SHIPPED);
    const file = shipped.get(source.shipped);
    if (file) return loadScenario(file, {});
    throw new UserError(
      `There is no shipped scenario "${source.shipped}".`,
      didYouMean(source.shipped, [...shipped.keys()]),
    );
  }
  if (Buffer.byteLength(source.text) > LIMITS.bytes)
    throw new UserError('A scenario can have 1 MB at most.');
  return parseScenario(
    { file: source.name || 'scenario', text: source.text },
    {
      include() {
        throw new UserError(
          'A show that is started from a page has no files to include.',
          'Export it, and run it with demoportal present.',
        );
      },
    },
  );
}

function prepare(source: ShowSource, firstScene: number): TabScript {
  const { scenario, faults } = parse(source);
  if (!scenario)
    throw new UserError(
      faults
        .slice(0, 3)
        .map((fault) => `${headline(fault)} ${fault.hint ?? ''}`.trim())
        .join('\n'),
    );
  if (scenario.scenes.length > MOST_SCENES)
    throw new UserError(
      `A show that is started from a page can have ${MOST_SCENES} scenes at most.`,
      'Run it with demoportal present.',
    );
  if (!scenario.scenes[firstScene]) throw new UserError(`There is no scene ${firstScene + 1}.`);
  return {
    customer: scenario.customer,
    play(tab, { runs, customer, brandKey, role }) {
      const stage = tab.dressedAs(brandKey, role);
      const show = new Show({
        scenario: { ...scenario, customer },
        firstScene,
        stages: [stage],
        runs,
        manner: 'attended',
        dwellMs: 0,
        pictures: 'never',
        now: Date.now,
      });
      const stopHinting = show.subscribe(() => {
        if (show.getState().moves === 0) return;
        stopHinting();
        void stage.dress({ label: undefined });
      });
      return { show, over: show.play().then(() => undefined) };
    },
  };
}

function stageIn(seat: Seat, portal: string): TabStage {
  const driver = new GuidedDriver(seat, portal);
  let latest: ReturnType<typeof createStage> | undefined;
  return {
    dressedAs(brandKey, role) {
      // The page answers calls in order, so this is done before the next show's first.
      void latest?.clear().then(
        () => undefined,
        () => undefined,
      );
      void latest?.closeTab();
      latest = createStage(driver, {
        role,
        name: 'this browser',
        label: HINT,
        portal,
        brandKey,
        attended: true,
        mode: 'guided',
        remote: true,
      });
      return latest;
    },
    close: () => driver.close(),
  };
}

export const tabShows: TabShows = { prepare, stageIn, detours: DETOURS };

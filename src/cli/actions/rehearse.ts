import { EXIT } from '../../core/errors';
import { recordOf } from '../../show/record';
import { Show } from '../../show/show';
import { showPlainly } from '../../tui/plain-view';
import type { ShowFlags } from '../flags';
import { keepRecord, type Played } from '../keep-record';
import { onStop, withLifetime } from '../lifetime';
import { textStream } from '../output';
import { foldersOf, requireOutputs, requireScenarios } from '../scenarios';
import { summarise } from '../summary';
import { openVenue } from '../venue';

export async function rehearse(names: string[], flags: ShowFlags): Promise<void> {
  const scenarios = requireScenarios(names, flags);
  requireOutputs(scenarios, flags);
  const stream = textStream(flags);
  const played: Played[] = [];

  const stopped = await withLifetime(async (lifetime) => {
    const venue = await openVenue({ ...flags, headless: true }, lifetime);
    for (const scenario of scenarios) {
      const customer = flags.customer ?? scenario.customer;
      const show = new Show({
        scenario: { ...scenario, customer },
        firstScene: 0,
        stages: await venue.stagesFor(customer, false),
        runs: venue.runs,
        manner: 'rehearsal',
        pictures: flags.report ? 'always' : 'never',
        dwellMs: 0,
        folders: foldersOf(scenario, flags),
        now: Date.now,
      });
      lifetime.defer(showPlainly(show, stream, false));
      onStop(lifetime, () => show.send({ type: 'quit' }));
      const record = recordOf(scenario.file, await show.play(), true);
      played.push({ record, account: show.account() });
      stream.write(`\n${record.ok ? 'PASS' : 'FAIL'} ${summarise(record)}\n\n`);
    }
    return lifetime.signal.aborted;
  });

  keepRecord('last-rehearsal', played, flags);
  process.exitCode = stopped
    ? EXIT.interrupted
    : played.every(({ record }) => record.ok)
      ? EXIT.done
      : EXIT.failed;
}

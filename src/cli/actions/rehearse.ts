import { EXIT } from '../../core/errors';
import { recordOf } from '../../show/record';
import { DWELL_MS, Show } from '../../show/show';
import { showPlainly } from '../../tui/plain-view';
import type { ShowFlags } from '../flags';
import { keepRecord, type Played } from '../keep-record';
import { onStop, withLifetime } from '../lifetime';
import { textStream } from '../output';
import { recordingOf } from '../recording-of';
import { foldersOf, requireOutputs, requireScenarios } from '../scenarios';
import { summarise } from '../summary';
import { openVenue } from '../venue';

export async function rehearse(names: string[], flags: ShowFlags): Promise<void> {
  const scenarios = requireScenarios(names, flags);
  const recording = await recordingOf(scenarios, flags);
  requireOutputs(scenarios, flags);
  const stream = textStream(flags);
  const played: Played[] = [];

  const stopped = await withLifetime(async (lifetime) => {
    const venue = await openVenue({ ...flags, headless: true }, lifetime);
    for (const scenario of scenarios) {
      const customer = flags.customer ?? scenario.customer;
      const stages = await venue.stagesFor(customer, false);
      const show = new Show({
        scenario: { ...scenario, customer },
        firstScene: 0,
        stages,
        runs: venue.runs,
        manner: 'rehearsal',
        pictures: flags.report ? 'always' : 'never',
        dwellMs: recording ? DWELL_MS : 0,
        folders: foldersOf(scenario, flags),
        now: Date.now,
      });
      lifetime.defer(showPlainly(show, stream, false));
      onStop(lifetime, () => show.send({ type: 'quit' }));
      recording?.start(show, stages, venue, lifetime);
      const record = recordOf(scenario.file, await show.play(), true);
      played.push({ record, account: show.account() });
      stream.write(`\n${record.ok ? 'PASS' : 'FAIL'} ${summarise(record)}\n\n`);
    }
    return lifetime.signal.aborted;
  }).catch(async (error: unknown) => {
    await recording?.finish();
    throw error;
  });

  try {
    keepRecord('last-rehearsal', played, flags);
  } finally {
    await recording?.finish();
  }
  process.exitCode = stopped
    ? EXIT.interrupted
    : played.every(({ record }) => record.ok)
      ? EXIT.done
      : EXIT.failed;
}

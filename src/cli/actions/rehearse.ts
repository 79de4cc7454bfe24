import { EXIT } from '../../core/errors';
import { saveUnder } from '../../show/output-folder';
import { recordOf, type ShowRecord } from '../../show/record';
import { Show } from '../../show/show';
import { showPlainly } from '../../tui/plain-view';
import type { ShowFlags } from '../flags';
import { onStop, withLifetime } from '../lifetime';
import { report, requireWritable, textStream } from '../output';
import { outputFolder, requireScenarios } from '../scenarios';
import { summarise } from '../summary';
import { openVenue } from '../venue';

export async function rehearse(names: string[], flags: ShowFlags): Promise<void> {
  const scenarios = requireScenarios(names, flags);
  requireWritable(flags.out);
  const stream = textStream(flags);
  const records: ShowRecord[] = [];

  const stopped = await withLifetime(async (lifetime) => {
    const venue = await openVenue({ ...flags, headless: true }, lifetime);
    for (const scenario of scenarios) {
      const show = new Show({
        scenario,
        firstScene: 0,
        stages: await venue.stagesFor(flags.customer ?? scenario.customer),
        runs: venue.runs,
        manner: 'rehearsal',
        dwellMs: 0,
        saveFile: (file, bytes) => saveUnder(outputFolder(scenario, flags), file, bytes),
        now: Date.now,
      });
      lifetime.defer(showPlainly(show, stream, false));
      onStop(lifetime, () => show.send({ type: 'quit' }));
      const record = recordOf(scenario.file, await show.play(), true);
      records.push(record);
      stream.write(`\n${record.ok ? 'PASS' : 'FAIL'} ${summarise(record)}\n\n`);
    }
    return lifetime.signal.aborted;
  });

  const ok = records.every((record) => record.ok);
  report(flags, { ok, scenarios: records }, '');
  process.exitCode = stopped ? EXIT.interrupted : ok ? EXIT.done : EXIT.failed;
}

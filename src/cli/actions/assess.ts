import path from 'node:path';
import { writeFileSync } from 'atomically';
import { CHECKS, requireCheck } from '../../catalog/checks';
import { LONGEST_LABEL } from '../../core/assessment';
import { EXIT, MachineError, UserError } from '../../core/errors';
import { oneLine } from '../../core/text';
import { assessmentDocument } from '../../report/score';
import { RETURN_MINUTES } from '../../stage/guided-driver';
import { progressBar } from '../../tui/progress-bar';
import { dataDir } from '../data-dir';
import type { ShowFlags } from '../flags';
import { withLifetime } from '../lifetime';
import { report, requireSeparateOutputs, say, textStream } from '../output';
import { runAssessment } from '../run-assessment';
import { printScorecard, writeScorecard } from '../scorecard';
import { openVenue } from '../venue';

const AWAY = `The paired tab has left the portal. Go Back in it within ${RETURN_MINUTES} minutes, or press Ctrl+C to end with the verdicts so far.`;

export interface AssessFlags extends ShowFlags {
  only?: string[];
  defence?: boolean;
  label?: string;
}

function chosenChecks(only: string[] | undefined): string[] {
  const names = only?.flatMap((list) => list.split(',')).filter((name) => name.trim());
  if (names?.length === 0)
    throw new UserError('--only names no lab.', 'Write it as --only csrf-attack,leak-paste.');
  return [...new Set((names?.map(requireCheck) ?? CHECKS).map(({ id }) => id))];
}

export async function assess(flags: AssessFlags): Promise<void> {
  const label =
    flags.label === undefined ? undefined : oneLine(flags.label, '--label', LONGEST_LABEL);
  const order = { label, defence: flags.defence === true, checks: chosenChecks(flags.only) };
  requireSeparateOutputs([flags.out, flags.report], []);

  const [assessment, data, stopped] = await withLifetime(async (lifetime) => {
    const venue = await openVenue(flags, lifetime, { patient: true });
    const [stage] = await venue.stagesFor(flags.customer, false);
    if (!stage) throw new MachineError('There is no browser to assess.');
    const { draw, clear } = progressBar(process.stderr);
    lifetime.defer(clear);
    stage.subscribe(({ type }) => {
      if (type !== 'away') return;
      clear();
      say(AWAY);
    });
    const { signal } = lifetime;
    return [
      await runAssessment({ stage, runs: venue.runs, order, signal, onProgress: draw }),
      venue.live.data,
      signal.aborted,
    ] as const;
  });

  const document = assessmentDocument(assessment);
  printScorecard([assessment], textStream(flags));
  report(flags, document, '');
  if (flags.report) writeScorecard(flags.report, [assessment], data, flags.customer);
  if (!flags.json && !flags.out) {
    const kept = path.join(dataDir(flags), 'last-assessment.json');
    writeFileSync(kept, `${JSON.stringify(document, null, 2)}\n`);
    say(`For demoportal compare, this assessment is kept in ${kept}`);
  }
  if (stopped) process.exitCode = EXIT.interrupted;
  else if (assessment.verdicts.length < order.checks.length)
    throw new MachineError(
      'The browser was closed, crashed or froze, so the assessment is incomplete.',
      'Run it again, and leave its window open.',
    );
}

import { readAssessment, requireAssessmentSize } from '../../core/assessment-file';
import { compareAssessments, withDistinctLabels } from '../../report/comparison';
import { Store } from '../../store/store';
import { dataDir } from '../data-dir';
import type { GlobalFlags, ReportFlags } from '../flags';
import { readInput } from '../input';
import { report, requireSeparateOutputs, say, textStream } from '../output';
import { printScorecard, writeScorecard } from '../scorecard';

export async function compare(
  firstFile: string,
  secondFile: string,
  flags: GlobalFlags & ReportFlags & { customer?: string; report?: string },
): Promise<void> {
  const read = (name: string): ReturnType<typeof readAssessment> =>
    readAssessment(readInput(name, requireAssessmentSize), name);
  const sides = [read(firstFile), read(secondFile)] as const;
  requireSeparateOutputs([flags.out, flags.report], [firstFile, secondFile]);
  const comparison = compareAssessments(...sides);
  const shown = withDistinctLabels(...sides);
  if (!flags.json) printScorecard(shown, textStream(flags));
  for (const warning of comparison.warnings) say(`warning: ${warning}`);
  report(flags, comparison, '');
  if (flags.report)
    writeScorecard(flags.report, shown, await new Store(dataDir(flags)).read(), flags.customer);
}

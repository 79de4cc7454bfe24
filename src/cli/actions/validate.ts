import { EXIT, UserError } from '../../core/errors';
import { count } from '../../core/text';
import { formatFault, type Fault } from '../../scenario/fault';
import type { Loaded } from '../../show/scenario-files';
import type { ReportFlags, ScenarioFlags } from '../flags';
import { report, say } from '../output';
import { loadNamed, requireKnownVariables } from '../scenarios';

/** A file that cannot be read is that file's fault, and the others are still checked. */
function attempt(file: string, flags: ScenarioFlags): Loaded {
  try {
    return loadNamed(file, flags);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const fault: Fault = {
      file,
      line: 1,
      column: 1,
      source: '',
      caret: 0,
      message: error.message,
      hint: error.hint,
    };
    return { faults: [fault], files: [], variables: new Set() };
  }
}

export function validate(names: string[], flags: ScenarioFlags & ReportFlags): void {
  const loaded = names.map((name) => attempt(name, flags));
  const faults = loaded.flatMap((each) => each.faults);
  if (faults.length === 0) requireKnownVariables(flags, loaded);

  const scenarios = loaded.map(({ scenario, faults: own }, index) => ({
    file: names[index],
    ok: own.length === 0,
    title: scenario?.title,
    scenes: scenario?.scenes.map(({ title, notes, steps }) => ({
      title,
      notes,
      steps: steps.map(({ description }) => description),
    })),
    faults: own.map(({ caret: _caret, ...fault }) => fault),
  }));
  const passes = scenarios.flatMap(({ file, scenes }) =>
    scenes
      ? [
          `${file} is valid: ${count(scenes.length, 'scene')}, ${count(scenes.flatMap(({ steps }) => steps).length, 'step')}.`,
        ]
      : [],
  );
  for (const fault of faults) say(`${formatFault(fault)}\n`);
  report(flags, { ok: faults.length === 0, scenarios }, passes.join('\n'));
  if (faults.length === 0) return;
  say(`${count(faults.length, 'fault')} found.`);
  process.exitCode = EXIT.badInput;
}

import path from 'node:path';
import { UserError } from '../core/errors';
import { didYouMean } from '../core/suggest';
import { count } from '../core/text';
import { formatFault } from '../scenario/fault';
import type { Scenario } from '../scenario/scenario';
import {
  findScenario,
  isInside,
  loadScenario,
  type LoadOptions,
  type Loaded,
} from '../show/scenario-files';
import type { Folders } from '../show/show-files';
import type { ScenarioFlags, ShowFlags } from './flags';
import { requireSeparateOutputs, requireWritableFolder, say } from './output';
import { packagePath } from './package';

export const SHIPPED = packagePath('scenarios');

export function loadOptions(flags: ScenarioFlags): LoadOptions {
  return { variables: flags.var, allowedOrigins: flags.allowOrigin };
}

export function loadNamed(name: string, flags: ScenarioFlags): Loaded {
  return loadScenario(findScenario(name, SHIPPED), loadOptions(flags));
}

/** A mistyped --var would otherwise leave the default on screen, in front of the customer. */
export function requireKnownVariables(flags: ScenarioFlags, loaded: Loaded[]): void {
  const known = [...new Set(loaded.flatMap(({ variables }) => [...variables]))];
  for (const name of flags.var?.keys() ?? []) {
    if (known.includes(name)) continue;
    throw new UserError(
      `--var ${name}: the scenario has no such variable.`,
      known.length > 0 ? didYouMean(name, known) : 'It has no variables at all.',
    );
  }
}

/** Every scenario, checked whole before anything starts. */
export function requireScenarios(
  names: string[],
  flags: ScenarioFlags,
): (Scenario & { files: string[] })[] {
  const loaded = names.map((name) => loadNamed(name, flags));
  const faults = loaded.flatMap((each) => each.faults);
  for (const fault of faults) say(`${formatFault(fault)}\n`);
  if (faults.length > 0)
    throw new UserError(`${count(faults.length, 'fault')} found, so nothing was started.`);
  requireKnownVariables(flags, loaded);
  return loaded.flatMap(({ scenario, files }) => (scenario ? [{ ...scenario, files }] : []));
}

export function foldersOf({ file }: Scenario, flags: ShowFlags): Folders {
  const scenario = path.dirname(file);
  return {
    scenario,
    output: flags.outputDir ?? (isInside(SHIPPED, path.resolve(file)) ? '.' : scenario),
  };
}

/** Finds out now, and not after the show, that something cannot be written. */
export function requireOutputs(scenarios: Scenario[], flags: ShowFlags): void {
  requireSeparateOutputs(
    [flags.out, flags.report, flags.junit],
    scenarios.map(({ file }) => file),
  );
  for (const scenario of scenarios) {
    if (scenario.scenes.some(({ steps }) => steps.some(({ writes }) => writes)))
      requireWritableFolder(foldersOf(scenario, flags).output);
  }
}

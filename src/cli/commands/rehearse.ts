import type { Command } from 'commander';
import { showFlags, withExamples } from '../flags';

export function rehearse(program: Command): void {
  const command = program
    .command('rehearse')
    .description('play scenarios headless and at full speed; a failed step or expect fails')
    .argument('<scenario...>', 'files, or names of shipped scenarios')
    .option('--junit <file>', 'write the results as JUnit XML');
  withExamples(
    showFlags(command),
    'rehearse tour',
    'rehearse tour --record tour.mp4',
    'rehearse talk.yaml --var patient=Okafor --json',
  ).action(async (names: string[]) =>
    (await import('../actions/rehearse')).rehearse(names, command.optsWithGlobals()),
  );
}

import type { Command } from 'commander';
import { portNumber, reportFlags, withExamples } from '../flags';

export function doctor(program: Command): void {
  const command = program
    .command('doctor')
    .description('check this machine before a show, and say what to mend')
    .option('--browser <name|path>', 'check this browser')
    .option('--port <port>', 'check this port', portNumber)
    .option('--restore-store', 'replace an unusable store with its last good copy, keeping both');
  withExamples(reportFlags(command), 'doctor', 'doctor --browser edge --json').action(async () =>
    (await import('../actions/doctor')).doctor(command.optsWithGlobals()),
  );
}

import type { Command } from 'commander';
import { reportFlags, withExamples } from '../flags';

export function inspect(program: Command): void {
  const command = program
    .command('inspect')
    .description('sum up a HAR, trace, NetLog or certificate file')
    .argument('<file>', 'of up to 300 MB; it may be gzipped')
    .option(
      '--redact <out>',
      'write a copy of a HAR without its cookies, authorisation and tokens',
    );
  withExamples(
    reportFlags(command),
    'inspect page.har',
    'inspect page.har --redact safe.har',
    'inspect trace.json.gz --json',
  ).action(async (file: string) =>
    (await import('../actions/inspect')).inspect(file, command.optsWithGlobals()),
  );
}

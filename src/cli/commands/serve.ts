import type { Command } from 'commander';
import { portNumber, reportFlags, withExamples } from '../flags';

export function serve(program: Command): void {
  const command = program
    .command('serve')
    .description('serve the portal on this machine, and print its address')
    .option('--port <port>', 'the port (default: 4400; 0 picks a free one)', portNumber)
    .option('--open', 'open it in your usual browser')
    .option('--dev', "in a checkout, serve the portal's source through Vite");
  withExamples(reportFlags(command), 'serve --open', 'serve --port 0').action(async () =>
    (await import('../actions/serve')).serve(command.optsWithGlobals()),
  );
}

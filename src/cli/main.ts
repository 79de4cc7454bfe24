import { Command, CommanderError } from 'commander';
import { EXIT } from '../core/errors';
import { COMMANDS } from './commands';
import { reportError } from './failure';
import { withExamples } from './flags';
import { VERSION } from './package';

export async function main(argv: string[]): Promise<void> {
  // The lock's library would end the process on this, where the write should only fail.
  process.on('SIGXFSZ', () => undefined);
  // A closed pipe or terminal must not stop the clean-up that follows.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  const program = new Command('demoportal')
    .description('Serve a security-demo portal, and drive it on cue in a real browser.')
    .version(VERSION)
    .option(
      '--data-dir <dir>',
      'where settings are kept (default: DEMOPORTAL_DATA_DIR, or your data folder)',
    )
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see the options and some examples.')
    .exitOverride();
  withExamples(program, 'present', 'init talk.yaml', 'rehearse talk.yaml', 'serve --open');
  for (const register of COMMANDS) register(program);

  try {
    await program.parseAsync(argv);
    // An exit that has to be forced from here on is no interruption.
    process.exitCode ??= EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError)
      process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    else process.exitCode = reportError(error);
  }
}

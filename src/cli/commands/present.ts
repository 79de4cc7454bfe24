import type { Command } from 'commander';
import { showFlags, withExamples } from '../flags';

export function present(program: Command): void {
  const command = program
    .command('present')
    .description('start the portal and a browser, and play a scenario on cue')
    .argument('[scenario]', 'a file, or the name of a shipped scenario', 'tour')
    .option('--auto', 'play through without waiting for keys')
    .option('--from <scene>', 'start at this scene, by title or number');
  withExamples(
    showFlags(command),
    'present',
    'present talk.yaml --customer "Northwind Health"',
    'present talk.yaml --versus-extension reference --report northwind.html',
    'present talk.yaml --guided --from 3',
  ).action(async (name: string) =>
    (await import('../actions/present')).present(name, command.optsWithGlobals()),
  );
}

import { Option, type Command } from 'commander';
import { portNumber, showFlags, withExamples } from '../flags';

export function present(program: Command): void {
  const command = program
    .command('present')
    .description('start the portal and a browser, and play a scenario on cue')
    .argument('[scenario]', 'a file, or the name of a shipped scenario', 'tour')
    .option('--auto', 'play through without waiting for keys')
    .option('--from <scene>', 'start at this scene, by title or number')
    .option('--remote', 'show a QR code that makes a phone the controller')
    .addOption(
      new Option(
        '--remote-host <address>',
        "listen for it on this address (default: this machine's Wi-Fi or LAN address)",
      ).implies({ remote: true }),
    )
    .addOption(
      new Option('--remote-port <port>', 'and on this port (default: a free one)')
        .argParser(portNumber)
        .implies({ remote: true }),
    );
  withExamples(
    showFlags(command),
    'present',
    'present talk.yaml --customer "Northwind Health"',
    'present talk.yaml --versus-extension reference --report northwind.html',
    'present talk.yaml --guided --from 3',
    'present talk.yaml --remote',
    'present talk.yaml --record demo.mp4',
  ).action(async (name: string) =>
    (await import('../actions/present')).present(name, command.optsWithGlobals()),
  );
}

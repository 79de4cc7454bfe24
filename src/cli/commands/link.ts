import { Option, type Command } from 'commander';
import { ATTACK_TYPES } from '../../core/simulator';
import { reportFlags, webAddress, webOrigin, wholeNumber, withExamples } from '../flags';

export function link(program: Command): void {
  const command = program
    .command('link')
    .description('print the address of a page')
    .argument('<target...>', "a path, an id or a tile's title")
    .option('--customer <name>', 'open it with this brand (see: admin brands)')
    .option('--attack <type>', `get a simulated attack ready: ${ATTACK_TYPES.join(', ')}`)
    .option('--auto', 'start that attack on arrival')
    .option(
      '--delay <ms>',
      'how long after arrival it starts (default: 2000)',
      wholeNumber(600_000),
    )
    .option('--theme <id>', "the portal's colour theme")
    .option('--lang <code>', 'en, es, fr, de or he')
    .option('--no-perf', 'hide the performance overlay')
    .option(
      '--base-url <url>',
      "the portal's address (default: the one on this machine)",
      webAddress,
    )
    .option('--expires <time>', 'end its branding after this long, such as 7d or 12h')
    .option('--label <text>', 'a note for the list of links, such as who it is for')
    .addOption(
      new Option('--server <url>', "sign in to a team's portal, and make the link there")
        .argParser(webOrigin)
        .conflicts('baseUrl'),
    )
    .option('--email <address>', 'the account for --server (default: DEMOPORTAL_EMAIL)')
    .option(
      '--password-stdin',
      'read its password from standard input (default: DEMOPORTAL_PASSWORD, or ask)',
    )
    .option('--qr', 'also draw a QR code, on stderr');
  withExamples(
    reportFlags(command),
    'link healthcare',
    'link "Reflected XSS" --qr',
    'link crm --customer Northwind --expires 7d --server https://demo.example.com --email you@example.com',
    'link /demo/healthcare/chart-review --attack data-exfiltration --auto',
  ).action(async (words: string[]) =>
    (await import('../actions/link')).link(words.join(' '), command.optsWithGlobals()),
  );
}

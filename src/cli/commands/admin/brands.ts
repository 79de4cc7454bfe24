import type { Command } from 'commander';
import { topic } from './topic';

const actions = (): Promise<typeof import('../../actions/brands')> =>
  import('../../actions/brands');

export function brands(admin: Command): void {
  const command = topic(
    admin,
    'brands',
    "keep customers' names and logos",
    'add Northwind --logo-light logo.svg',
  );

  const add = command(
    'add <name...>',
    'add a brand, and print its key',
    'add "Northwind Health" --logo-light logo.svg --logo-dark white.png',
  )
    .option('--logo-light <file>', 'the logo for a light page: SVG, PNG or JPEG, up to 2 MB')
    .option('--logo-dark <file>', 'the logo for a dark page')
    .option('--favicon <file>', "the tab's icon; it may also be an ICO file")
    .option('--replace', 'if the brand exists, replace the given pictures and keep its key');
  add.action(async (words: string[]) =>
    (await actions()).add(words.join(' '), add.optsWithGlobals()),
  );

  const list = command('list', 'list every brand', 'list --json');
  list.action(async () => (await actions()).list(list.optsWithGlobals()));

  const remove = command('remove <name...>', 'remove a brand', 'remove "Northwind Health"');
  remove.action(async (words: string[]) =>
    (await actions()).remove(words.join(' '), remove.optsWithGlobals()),
  );

  const rotate = command(
    'rotate-key <name...>',
    'give a brand a new key, which unbrands its old links',
    'rotate-key "Northwind Health"',
  );
  rotate.action(async (words: string[]) =>
    (await actions()).rotateKey(words.join(' '), rotate.optsWithGlobals()),
  );
}

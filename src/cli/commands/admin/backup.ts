import type { Command } from 'commander';
import { reportFlags, withExamples } from '../../flags';

const actions = (): Promise<typeof import('../../actions/backup')> =>
  import('../../actions/backup');

export function backup(admin: Command): void {
  const save = admin
    .command('export [file]')
    .description('back up users, brands, links and settings (default: to stdout)');
  withExamples(reportFlags(save), 'admin export backup.json').action(async (file?: string) =>
    (await actions()).exportTo(file, save.optsWithGlobals()),
  );

  const restore = admin
    .command('import <file>')
    .description('put a backup in their place, keeping a copy of what it replaces');
  withExamples(reportFlags(restore), 'admin import backup.json').action(async (file: string) =>
    (await actions()).importFrom(file, restore.optsWithGlobals()),
  );
}

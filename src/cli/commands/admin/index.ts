import type { Command } from 'commander';
import { withExamples } from '../../flags';
import { brands } from './brands';
import { settings } from './settings';
import { testValues } from './test-values';
import { tiles } from './tiles';
import { sessions, users } from './users';

export function admin(program: Command): void {
  const command = program
    .command('admin')
    .description('change settings, with the server up or down');
  withExamples(command, 'admin tiles hide Bank', 'admin users add you@example.com --admin');
  for (const add of [tiles, brands, users, sessions, settings, testValues]) add(command);
}

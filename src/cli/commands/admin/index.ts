import type { Command } from 'commander';
import { withExamples } from '../../flags';
import { backup } from './backup';
import { brands } from './brands';
import { flags } from './flags';
import { connectors, functions } from './functions';
import { ips } from './ips';
import { links } from './links';
import { records } from './records';
import { settings } from './settings';
import { testValues } from './test-values';
import { tiles } from './tiles';
import { sessions, users } from './users';

const TOPICS = [
  tiles,
  brands,
  links,
  users,
  sessions,
  ips,
  flags,
  settings,
  testValues,
  connectors,
  functions,
  records,
  backup,
];

export function admin(program: Command): void {
  const command = program
    .command('admin')
    .description('change settings, with the server up or down');
  withExamples(command, 'admin tiles hide Bank', 'admin users add you@example.com --admin');
  for (const add of TOPICS) add(command);
}

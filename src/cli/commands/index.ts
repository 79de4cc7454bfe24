import type { Command } from 'commander';
import { admin } from './admin';
import { assess, compare } from './assess';
import { config } from './config';
import { doctor } from './doctor';
import { init } from './init';
import { inspect } from './inspect';
import { link } from './link';
import { list } from './list';
import { present } from './present';
import { rehearse } from './rehearse';
import { reset } from './reset';
import { serve } from './serve';
import { validate } from './validate';

/** Each imports its action only when it runs, which keeps --help quick. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  present,
  rehearse,
  validate,
  init,
  assess,
  compare,
  list,
  serve,
  link,
  inspect,
  admin,
  doctor,
  config,
  reset,
];

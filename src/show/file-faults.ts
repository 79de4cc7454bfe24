import { getSystemErrorMap } from 'node:util';
import { UserError, codeOf, messageOf } from '../core/errors';

/** What to throw when the file system refuses: its cause in words. Any other error stays as it is. */
export function fileFault(what: string, error: unknown, hint: string): unknown {
  if (!codeOf(error)) return error;
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return new UserError(
    `${what}: ${getSystemErrorMap().get(errno)?.[1] ?? messageOf(error)}.`,
    hint,
  );
}

export function unreadable(name: string, error: unknown): unknown {
  return fileFault(`${name} cannot be read`, error, 'Check its name, its folder and who owns it.');
}

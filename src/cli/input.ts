import { readFileSync, statSync } from 'node:fs';
import { UserError } from '../core/errors';
import { unreadable } from '../show/file-faults';

/** A file that the user named. Its size is vetted before any of it is read. */
export function readInput(
  name: string,
  requireSize: (name: string, bytes: number) => void,
): Uint8Array {
  try {
    const found = statSync(name);
    if (!found.isFile()) throw new UserError(`${name} is not a file.`);
    requireSize(name, found.size);
    return readFileSync(name);
  } catch (error) {
    throw unreadable(name, error);
  }
}

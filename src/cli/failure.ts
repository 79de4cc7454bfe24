import { EXIT, MachineError, UserError, codeOf, messageOf, type ExitStatus } from '../core/errors';
import { printable } from '../core/text';

const FILE_TROUBLE: Record<string, string> = {
  EACCES: 'Check who owns it, or use another folder.',
  EPERM: 'Close any program that has it open, check who owns it, or use another folder.',
  EBUSY: 'Close the program that has it open, and try again.',
  EROFS: 'That disk is read-only: use another folder.',
  ENOSPC: 'The disk is full: free some space and try again.',
  EDQUOT: 'Your share of the disk is full: free some space and try again.',
  EFBIG: 'A file has reached the largest size allowed: raise that limit and try again.',
  ENOTDIR: 'Part of that path is a file, not a folder.',
  EEXIST: 'Part of that path is a file, not a folder.',
  EISDIR: 'That is a folder, not a file.',
};

function asUserError(error: unknown): UserError {
  if (error instanceof UserError) return error;
  const remedy = FILE_TROUBLE[codeOf(error) ?? ''];
  if (remedy) return new MachineError(messageOf(error), remedy);
  return new UserError(
    messageOf(error),
    'Run it again with DEBUG=1 to see where this happened.',
    EXIT.failed,
  );
}

export function reportError(error: unknown): ExitStatus {
  const { message, hint, status } = asUserError(error);
  console.error(printable([`error: ${message}`, hint].filter(Boolean).join('\n')));
  if (process.env.DEBUG) console.error(error);
  return status;
}

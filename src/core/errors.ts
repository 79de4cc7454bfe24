export const EXIT = { done: 0, failed: 1, badInput: 2, machine: 3, interrupted: 130 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** A fault that the user can mend. It is shown without a stack trace, with the next step. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly hint?: string,
    readonly status: ExitStatus = EXIT.badInput,
  ) {
    super(message);
  }
}

/** The machine is in the way: no browser, a taken port, a damaged store. */
export class MachineError extends UserError {
  constructor(message: string, hint?: string) {
    super(message, hint, EXIT.machine);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message with its remedy, for places that show a single line. */
export function explain(error: unknown): string {
  const hint = error instanceof UserError ? error.hint : undefined;
  return hint ? `${messageOf(error)} ${hint}` : messageOf(error);
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

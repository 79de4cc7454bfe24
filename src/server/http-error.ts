import type { ErrorRequestHandler } from 'express';
import { z } from 'zod';
import { MachineError, UserError, codeOf, explain } from '../core/errors';
import { NotSignedIn } from '../services/sessions';

export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const BODY_LIMIT = '100kb';

/** What Express and its body parsers throw. */
const requestFault = z.object({
  status: z.number().min(400).max(499),
  type: z.string().optional(),
  limit: z.number().default(0),
});

function describe(error: unknown): [status: number, message: string] {
  if (error instanceof HttpError) return [error.status, error.message];
  if (error instanceof NotSignedIn) return [401, error.message];
  if (error instanceof z.ZodError) return [400, z.prettifyError(error)];
  if (error instanceof UserError)
    return [error instanceof MachineError ? 503 : 400, explain(error)];
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error) ?? ''))
    return [507, "The server's disk is full, so nothing was changed."];
  const fault = requestFault.safeParse(error).data;
  if (fault?.type === 'entity.too.large')
    return [
      413,
      `The request's body is over the limit of ${fault.limit < 1e6 ? `${Math.round(fault.limit / 1024)}kb` : `${Math.floor(fault.limit / 1e6)} MB`}.`,
    ];
  if (fault?.type === 'entity.parse.failed') return [400, "The request's body is not valid JSON."];
  return fault
    ? [fault.status, 'The request is malformed.']
    : [500, 'The server met an unexpected error.'];
}

export const answerErrors: ErrorRequestHandler = (error: unknown, _request, response, next) => {
  if (response.headersSent) return next(error);
  const [status, message] = describe(error);
  if (status === 500 && process.env.DEBUG) console.error(error);
  response.status(status).json({ success: false, error: message });
};

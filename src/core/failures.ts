import { codeOf, messageOf } from './errors';

const REASONS: [RegExp, string][] = [
  [/^(ENOTFOUND|EAI_AGAIN)$/, 'the name was not found, or the server is offline'],
  [/^ECONNREFUSED$/, 'nothing listens on that port'],
  [/^E(HOST|NET)UNREACH$/, 'there is no route to it'],
  [/^(ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/, 'it did not answer'],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, 'it closed the connection'],
  [/WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/, 'that port does not speak TLS'],
  [/^ERR_SSL_/, 'the two sides could not agree on TLS'],
  [/CERT|UNABLE_TO_VERIFY/, 'its certificate was refused'],
];

/** Goes by the error's code alone, since a message may quote what was sent. */
export function failureOf(error: unknown): string {
  const code = codeOf(error) ?? (error instanceof Error ? codeOf(error.cause) : undefined);
  const reason =
    REASONS.find(([pattern]) => pattern.test(code ?? ''))?.[1] ?? 'the connection failed';
  return code ? `${reason} (${code})` : reason;
}

/** Why `fetch` threw, for a request whose address is no secret: a cause with no code is quoted. */
export function fetchFailure(error: Error): string {
  return codeOf(error.cause) ? failureOf(error) : messageOf(error.cause ?? error);
}

import type { CallFacts, RateLimit } from '../../core/prompt';
import { shorten } from '../../core/text';
import { numberIn, objectIn, textIn, type Loose } from '../../formats/loose';

type Hide = (text: string) => string;

const ERRORS: [status: number, type: string, advice: string][] = [
  [400, 'invalid_request_error', 'The API found fault with the request.'],
  [401, 'authentication_error', 'The API refused the key. Check ANTHROPIC_API_KEY.'],
  [402, 'billing_error', "Check the account's billing."],
  [403, 'permission_error', 'The key may not use this model or resource.'],
  [404, 'not_found_error', 'Check ANTHROPIC_MODEL and ANTHROPIC_BASE_URL.'],
  [413, 'request_too_large', 'Shorten the message, or start a new conversation.'],
  [429, 'rate_limit_error', 'The account has reached a rate limit. Wait, and send it again.'],
  [500, 'api_error', 'The fault is on the side of the API. Send it again.'],
  [529, 'overloaded_error', 'The API is overloaded for everyone. Send it again shortly.'],
];

export function parsed(text: string, hide: Hide): Loose | undefined {
  try {
    return objectIn(
      JSON.parse(text, (_name, value: unknown) =>
        typeof value === 'string' ? hide(value) : value,
      ),
    );
  } catch {
    return undefined;
  }
}

/** An error in mid-stream has no status, and one from a gateway in front of the API has no JSON. */
export function faultText(body: Loose | undefined, status?: number): string {
  if (status && status >= 300 && status < 400)
    return `HTTP ${status}: a redirect, which is not followed, since the key would go with it. Check ANTHROPIC_BASE_URL.`;
  const { type, message } = objectIn(body?.error);
  const known =
    ERRORS.find((error) => error[0] === status) ?? ERRORS.find((error) => error[1] === type);
  const said = shorten(textIn(message), 1000);
  return [
    status ? `HTTP ${status}` : 'The stream broke off with',
    `${shorten(textIn(type), 60) || (known?.[1] ?? 'error')}.`,
    known?.[2],
    said && `It said: ${said}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Seconds, or a date. */
function secondsIn(retryAfter?: string): number | undefined {
  const seconds =
    numberIn(retryAfter) ?? numberIn((Date.parse(retryAfter ?? '') - Date.now()) / 1000);
  return seconds === undefined ? undefined : Math.max(0, Math.ceil(seconds));
}

export function factsIn({ status, headers: sent }: Response, hide: Hide): CallFacts {
  const headers = new Map(Array.from(sent, ([name, value]) => [name, hide(value)]));
  const names = new Set(
    [...headers.keys()].flatMap(
      (name) => /^anthropic-ratelimit-(.+)-(?:limit|remaining)$/.exec(name)?.[1] ?? [],
    ),
  );
  return {
    status,
    requestId: headers.get('request-id'),
    retryAfterSeconds: secondsIn(headers.get('retry-after')),
    limits: Array.from(names, (name): RateLimit => {
      const part = (end: string): string | undefined =>
        headers.get(`anthropic-ratelimit-${name}-${end}`);
      return {
        name,
        limit: numberIn(part('limit')),
        remaining: numberIn(part('remaining')),
        reset: part('reset'),
      };
    }),
  };
}

export const countsIn = (usage: unknown): Record<string, number> =>
  Object.fromEntries(
    Object.entries(objectIn(usage)).filter(
      (entry): entry is [string, number] => typeof entry[1] === 'number',
    ),
  );

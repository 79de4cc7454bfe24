import { messageOf } from '../../../src/core/errors';
import { within } from '../../../src/core/waiting';
import type { BadgeTone } from '../../kit/ui/badge';

const LIMIT_MS = 20_000;

export const TONES = {
  Works: 'safe',
  Present: 'info',
  Absent: 'plain',
  Refused: 'danger',
  'No answer': 'caution',
  Granted: 'safe',
  Asks: 'info',
  Denied: 'danger',
  Unknown: 'plain',
  Yes: 'info',
  No: 'plain',
} satisfies Record<string, BadgeTone>;

export interface Answer {
  state?: keyof typeof TONES;
  detail?: string;
}
export type Probe = () => Answer | Promise<Answer>;
export type Probes = Record<string, Probe>;

export const ABSENT: Answer = { state: 'Absent' };
export const yesOrNo = (is: boolean): Answer => ({ state: is ? 'Yes' : 'No' });

/** A global by its dotted path. Many are in no standard, and so have no type. */
export function lookUp<T>(path: string): T | undefined {
  return path
    .split('.')
    .reduce<unknown>(
      (owner, key) => (owner as Record<string, unknown> | undefined)?.[key],
      window,
    ) as T | undefined;
}

/** For an API that browsers hide from a page on plain HTTP. */
export const secureOnly =
  (probe: Probe): Probe =>
  async () => {
    const answer = await probe();
    return answer.state === 'Absent' && !isSecureContext
      ? { ...answer, detail: 'Needs HTTPS' }
      : answer;
  };

/** For what cannot be used without a prompt or a connection. */
export const present =
  (path: string): Probe =>
  () =>
    lookUp(path) ? { state: 'Present' } : ABSENT;

/** Uses the API, if it is there, and sees whether the right thing comes back. */
export const tried =
  (path: string, use: () => boolean | Promise<boolean>): Probe =>
  async () =>
    lookUp(path) ? { state: (await use()) ? 'Works' : 'Refused' } : ABSENT;

/** One probe that throws or hangs does not hold up the rest. */
export function answerOf(probe: Probe): Promise<Answer> {
  const answer = Promise.resolve()
    .then(probe)
    .catch((error: unknown): Answer => ({ state: 'Refused', detail: messageOf(error) }));
  return within(answer, LIMIT_MS, '').catch(() => ({ state: 'No answer' }));
}

import { UserError } from './errors';
import { fold } from './text';

const HOUR = 3_600_000;
const UNITS: [RegExp, number][] = [
  [/^s(ec(ond)?s?)?$/, 1000],
  [/^m(in(ute)?s?)?$/, 60_000],
  [/^h((ou)?rs?)?$/, HOUR],
  [/^d(ays?)?$/, 24 * HOUR],
  [/^w(eeks?)?$/, 168 * HOUR],
];
const LONGEST_MS = 3650 * 24 * HOUR;

/** The length of `7d`, `12 hours` and their like. */
export function lifetimeMs(typed: string): number {
  const [, amount = '', unit = ''] = /^(\d+(?:\.\d+)?) ?([a-z]+)$/.exec(fold(typed)) ?? [];
  const ms = Number(amount) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN);
  if (ms > 0 && ms <= LONGEST_MS) return ms;
  throw new UserError(
    `"${typed}" is not a length of time that a link can last.`,
    'Write it with a unit, as 30m, 12h, 7d or 2w, up to ten years.',
  );
}

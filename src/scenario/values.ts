import { z } from 'zod';
import { didYouMean } from '../core/suggest';
import type { Target } from '../core/target';
import { LIMITS } from './limits';

// Every scalar arrives as a string (see source.ts). The `meta` types tell an editor, whose YAML
// parser does convert numbers and booleans, that those are welcome too.
// An error message's first line says what is wrong, and its second line what to do.

const ANY_SCALAR = { type: ['string', 'number', 'boolean'] };

export const text = z.string().meta(ANY_SCALAR);

export const filledText = z.string().regex(/\S/, 'This needs some text.').meta(ANY_SCALAR);

export const flag = z
  .stringbool({ error: 'This must be true or false.' })
  .meta({ type: ['boolean', 'string'] });

export function numeric(pattern: RegExp, error: string): z.ZodType<number, string> {
  return z
    .string()
    .regex(pattern, error)
    .meta({ type: ['number', 'string'] })
    .transform(Number);
}

export function oneOf<const T extends string>(
  noun: string,
  options: readonly T[],
): z.ZodType<T, T> {
  return z.enum(options, {
    error: ({ input }) =>
      typeof input === 'string'
        ? `There is no ${noun} "${input}".\n${didYouMean(input, options)}`
        : `This must name the ${noun}.\nUse one of: ${options.join(', ')}.`,
  });
}

/** A map with exactly these keys. Its error has a line of advice for each unknown key. */
export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  const advise = (key: string, value: unknown): string => {
    const known = Object.keys(shape);
    const comma = 'If it belongs to the text before the comma, put that text in quotes.';
    return didYouMean(key, known, value === '' ? comma : undefined);
  };
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => advise(key, issue.input?.[key])).join('\n')
        : undefined,
  });
}

export const target: z.ZodType<Target> = z
  .union([
    filledText,
    fields({
      role: filledText.optional(),
      name: filledText.optional(),
      css: filledText.optional(),
      within: z.lazy(() => target).optional(),
      nth: numeric(
        /^[1-9]\d*$/,
        'nth must be a whole number.\nThe first match is nth: 1.',
      ).optional(),
    }).refine(
      ({ role, name, css }) => role ?? name ?? css,
      'A target needs a name, a role or css.\nFor example: { role: button, name: Save }',
    ),
  ])
  .meta({ id: 'target', description: 'What a person sees: a name, a label or visible text.' });

const DURATION = /^(\d+(?:\.\d+)?|\.\d+)\s*(ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?)$/i;

/** In milliseconds. */
export const duration = z.string().transform((typed, context) => {
  const [, amount, unit = ''] = DURATION.exec(typed.trim()) ?? [];
  const scale = /^(ms|mil)/i.test(unit) ? 1 : /^s/i.test(unit) ? 1000 : 60_000;
  const ms = Number(amount) * scale;
  if (ms <= LIMITS.waitMs) return ms;
  context.addIssue(
    /^[\d.]+$/.test(typed)
      ? `"${typed}" has no unit.\nWrite ${typed}s for seconds or ${typed}ms for milliseconds.`
      : amount
        ? 'A wait can last 10 minutes at most.\nUse a cue to wait for the presenter.'
        : `"${typed}" is not a duration.\nWrite it like 500ms or 1.5s, or wait for text with { text: ... }.`,
  );
  return z.NEVER;
});

/** A relative path that does not climb out of its folder. Either kind of slash will do. */
export function innerPath(error: string): z.ZodType<string, string> {
  return filledText
    .transform((name) => name.trim().replaceAll('\\', '/'))
    .refine((name) => !/^[/~]|:|(^|\/)\.\.(\/|$)/.test(name), error);
}

import type { z } from 'zod';
import type { Path, PlacedProblem } from './fault';

const SHAPES: Record<string, string> = {
  string: 'text',
  array: 'a list, with "- " before each item',
  object: 'a map of keys and values',
  record: 'a map of keys and values',
};

export type Checked<T> = { ok: true; value: T } | { ok: false; problems: PlacedProblem[] };

/** Validates the value at `path`, with `hint` for any problem that brings none of its own. */
export function check<T>(
  schema: z.ZodType<T>,
  value: unknown,
  path: Path,
  hint?: string,
): Checked<T> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return { ok: true, value: result.data };
  const problems = result.error.issues.flatMap((issue) => translate(issue, path));
  return {
    ok: false,
    problems: problems.map((problem) => ({ ...problem, hint: problem.hint ?? hint })),
  };
}

function translate(issue: z.core.$ZodIssue, parent: Path): PlacedProblem[] {
  const path = [...parent, ...issue.path.filter((part) => typeof part !== 'symbol')];
  const lines = issue.message.split('\n');
  const name = path.findLast((part) => typeof part === 'string');

  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key, index) => ({
      path: [...path, key],
      atKey: true,
      message: `"${key}" is not a key that belongs here.`,
      hint: lines[index],
    }));
  }
  if (issue.input === undefined && issue.code !== 'custom') {
    return [{ path, message: `"${name}" is missing.` }];
  }
  if (issue.code === 'invalid_union') {
    // Every union here is "text, or a map": report on the form that the author chose.
    const chosen = typeof issue.input === 'string' ? issue.errors[0] : issue.errors.at(-1);
    return (chosen ?? []).flatMap((inner) => translate(inner, path));
  }
  if (issue.code === 'invalid_type') {
    const message = `${name ? `"${name}"` : 'This'} must be ${SHAPES[issue.expected] ?? issue.expected}.`;
    const hint =
      issue.expected === 'string'
        ? 'Put quotes around text that has ": " in it or starts with [ or {.'
        : undefined;
    return [{ path, message, hint }];
  }
  const hint = lines.length > 1 ? lines.pop() : undefined;
  return [{ path, message: lines.join(' '), hint }];
}

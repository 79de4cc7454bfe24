import { z } from 'zod';
import { eventually } from '../../core/waiting';
import { assertPage } from '../page-checks';
import { defineStep } from '../step';
import { duration, fields, filledText } from '../values';

const TEXT_WAIT_MS = 15_000;

export const wait = defineStep({
  summary: 'Wait for a duration such as 500ms or 2s, or up to 15 seconds for { text } to appear.',
  example: 'wait: 2s',
  args: z.union([duration, fields({ text: filledText })]),
  anywhere: true,
  describe: (args) =>
    typeof args === 'number' ? `Wait ${args / 1000}s` : `Wait for "${args.text}"`,
  run: (args, context) =>
    typeof args === 'number'
      ? context.wait(args)
      : eventually(
          async () => assertPage(await context.stage.read(), args),
          TEXT_WAIT_MS,
          context.signal,
        ),
});

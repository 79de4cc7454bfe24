import { z } from 'zod';
import { fields, filledText, numeric, text } from './values';

/** An optional key may also be left blank. */
function optional<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | undefined>> {
  const blanks: unknown[] = ['', 'null', '~', null];
  return z
    .preprocess((value) => (blanks.includes(value) ? undefined : value), schema.optional())
    .optional();
}

// The parser checks the items of these lists one at a time, so that one fault hides no other.
const listOf = (noun: string): z.ZodArray<z.ZodUnknown> =>
  z.array(z.unknown()).min(1, `This list is empty.\nAdd at least one ${noun}.`);

const minutes = numeric(
  /^(?=.*[1-9])\d+(\.\d+)?$/,
  'minutes must be a number above 0.\nFor example: minutes: 10',
);

export const sceneOutline = fields({
  title: optional(text).describe("The scene's name in the console."),
  notes: optional(text).describe('Speaker notes. The audience never sees them.'),
  steps: listOf('step'),
});

export const fileOutline = fields({
  $schema: text.optional(),
  title: optional(text),
  customer: optional(text).describe("A brand's name. An unknown one is shown as the company name."),
  minutes: optional(minutes).describe("The timer's budget."),
  vars: optional(z.record(z.string(), text)).describe('Values for ${name}. --var overrides them.'),
  notes: optional(text).describe('Speaker notes, for a file with steps and no scenes.'),
  scenes: listOf('scene').optional(),
  steps: listOf('step').optional(),
});

export const includeOutline = fields({ include: filledText });

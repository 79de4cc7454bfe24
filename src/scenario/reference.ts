import type { z } from 'zod';
import { STEPS } from './steps';
import { filledText } from './values';

export interface VerbReference {
  name: string;
  summary: string;
  example: string;
  args: z.ZodType;
}

/** Every verb that a scenario can use. `include` is resolved by the parser and never plays. */
export const VERBS: readonly VerbReference[] = [
  ...[...STEPS].map(([name, { summary, example, args }]) => ({ name, summary, example, args })),
  {
    name: 'include',
    summary: "Play another file's steps here. In the list of scenes, it adds that file's scenes.",
    example: 'include: parts/find-patient.yaml',
    args: filledText,
  },
];

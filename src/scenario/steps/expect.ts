import { z } from 'zod';
import { PATIENCE_MS } from '../../core/stage';
import { OUTCOMES, ruling, type Outcome, type Verdict } from '../../core/verdict';
import { eventually } from '../../core/waiting';
import { vetAddress } from '../address';
import { assertPage } from '../page-checks';
import { defineStep } from '../step';
import { fields, filledText, oneOf } from '../values';

const outcome = oneOf('outcome', OUTCOMES);
const notEmpty = (value: object): boolean => Object.keys(value).length > 0;

const perStage = fields({ plain: outcome.optional(), protected: outcome.optional() }).refine(
  notEmpty,
  'This names no outcome.',
);

function assertOutcome(verdict: Verdict | undefined, wanted: Outcome): void {
  if (!verdict)
    throw new Error(`Expected ${wanted}, but the step that gives the verdict did not run.`);
  if (verdict.outcome === wanted) return;
  throw new Error(
    `Expected ${wanted}, but ${verdict.lab} was ${ruling(verdict)}. ${verdict.evidence}`,
  );
}

export const expect = defineStep({
  summary:
    'Check any of text, noText, path and the latest outcome. It warns in a show and fails a rehearsal.',
  example: 'expect: { text: Alvarez, path: /demo/healthcare/patient-search }',
  args: fields({
    text: filledText.optional(),
    noText: filledText.optional(),
    path: filledText.optional(),
    outcome: z.union([outcome, perStage]).optional(),
  }).refine(notEmpty, 'This checks nothing.\nGive it text, noText, path or outcome.'),
  passive: true,
  onlyWarns: true,
  vet: (args, setting) => {
    if (args.outcome && !setting.hasVerdict) {
      return {
        message: 'No earlier step gives an outcome.',
        hint: 'Put this after a lab, a leak or an attack.',
      };
    }
    return args.path === undefined ? undefined : vetAddress(args.path, setting);
  },
  describe: ({ text, noText, path, outcome: wanted }) => {
    const outcomes =
      typeof wanted === 'object'
        ? Object.entries(wanted).map(([role, each]) => `${each} if ${role}`)
        : [wanted];
    const parts = [text && `"${text}"`, noText && `no "${noText}"`, path, ...outcomes];
    return `Expect ${parts.filter(Boolean).join(', ')}`;
  },
  async run({ outcome: outcomes, ...page }, { stage, signal, latestVerdict }) {
    const wanted = typeof outcomes === 'object' ? outcomes[stage.traits.role] : outcomes;
    if (wanted) assertOutcome(latestVerdict(), wanted);
    if (notEmpty(page))
      await eventually(async () => assertPage(await stage.read(), page), PATIENCE_MS, signal);
  },
});

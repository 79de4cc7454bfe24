import type { z } from 'zod';
import type { AttackType } from '../core/simulator';
import type { Stage } from '../core/stage';
import type { Verdict } from '../core/verdict';
import { check, type Checked } from './check';
import type { Path, Problem } from './fault';

/** All that a step can reach while it plays on one stage. */
export interface StepContext {
  stage: Stage;
  /** Aborted when the presenter leaves the step. */
  signal: AbortSignal;
  /** Ends early if the presenter presses on. */
  wait: (ms: number) => Promise<void>;
  /** Gives the run the clicks it asks for, and resolves once it has a verdict. */
  followRun: (id: string) => Promise<void>;
  recordSimulation: (type: AttackType, blocked: boolean) => void;
  latestVerdict: () => Verdict | undefined;
  /** Writes under the output folder. */
  saveFile: (name: string, bytes: Uint8Array) => Promise<void>;
}

/** What is known about a step's surroundings before anything starts. */
export interface Setting {
  allowedOrigins: readonly string[];
  hasVerdict: boolean;
}

interface Traits {
  /** Changes nothing on stage, so a replay leaves it out. */
  passive?: boolean;
  givesVerdict?: boolean;
  /** Its failure warns a presenter instead of holding the show. */
  onlyWarns?: boolean;
  waitsForPresenter?: boolean;
}

/** A step with its arguments bound. */
export interface Action extends Traits {
  description: string;
  /** The page that it opens, which can be loaded ahead of its cue. */
  opens?: string;
  run: (context: StepContext) => Promise<void>;
}

interface Definition<Args> extends Traits {
  summary: string;
  example: string;
  args: z.ZodType<Args>;
  vet?: (args: Args, setting: Setting) => Problem | undefined;
  opens?: (args: Args) => string;
  describe: (args: Args) => string;
  run: (args: Args, context: StepContext) => Promise<void>;
}

export interface StepType extends Traits {
  summary: string;
  example: string;
  args: z.ZodType;
  parse: (value: unknown, path: Path, setting: Setting) => Checked<Action>;
}

export function defineStep<Args>(
  definition: Definition<Args>,
): StepType & { bind: (args: Args) => Action } {
  const { summary, example, args: schema, vet, opens, describe, run, ...traits } = definition;
  const bind = (args: Args): Action => ({
    ...traits,
    description: describe(args),
    opens: opens?.(args),
    run: (context) => run(args, context),
  });
  const parse: StepType['parse'] = (value, path, setting) => {
    const checked = check(schema, value, path, `For example: ${example}`);
    if (!checked.ok) return checked;
    const problem = vet?.(checked.value, setting);
    return problem
      ? { ok: false, problems: [{ ...problem, path }] }
      : { ok: true, value: bind(checked.value) };
  };
  return { ...traits, summary, example, args: schema, bind, parse };
}

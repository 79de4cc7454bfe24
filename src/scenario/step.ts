import type { z } from 'zod';
import type { Observation, RunFeed } from '../core/run';
import type { Stage } from '../core/stage';
import type { Verdict } from '../core/verdict';
import { check, type Checked } from './check';
import type { Path, Problem } from './fault';

/** How the presenter can cut a step short. */
export interface Tempo {
  /** Aborted when the presenter leaves the step. */
  signal: AbortSignal;
  /** Ends early if the presenter presses on. */
  wait: (ms: number) => Promise<void>;
  /** A pause that is only for the audience's sake. */
  linger: (ms: number) => Promise<void>;
}

export interface StepFiles {
  /** Writes under the output folder. */
  save(name: string, bytes: Uint8Array): Promise<void>;
  /** The same, until the step ends. Gives the file's full path. */
  lend(name: string, bytes: Uint8Array): Promise<string>;
  /** The full path of a file under the scenario's folder or the output folder. */
  find(name: string): Promise<string>;
}

/** All that a step can reach while it plays on one stage. */
export interface StepContext extends Tempo {
  stage: Stage;
  runs: RunFeed;
  files: StepFiles;
  /** Gets the run the clicks it asks for, and puts its verdict on record. */
  followRun: (id: string) => Promise<Verdict>;
  /** Puts on record a run that consists of one observation. */
  note: (name: string, observation: Observation) => void;
  latestVerdict: () => Verdict | undefined;
}

/** What is known about a step's surroundings before anything starts. */
export interface Setting {
  allowedOrigins: readonly string[];
  hasVerdict: boolean;
}

interface Traits {
  /** Leaves nothing on stage that later steps need, so a replay leaves it out. */
  passive?: boolean;
  /** Works on any page, so its passing does not show that the browser is on the right one. */
  anywhere?: boolean;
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
  /** On a guided stage, it needs a person's gesture. */
  byHand?: boolean;
  /** It uses the clipboard or the focus, which two browsers share, so stages take turns. */
  exclusive?: boolean;
  /** It writes to the output folder. */
  writes?: boolean;
  run: (context: StepContext) => Promise<void>;
}

interface Definition<Args> extends Traits {
  summary: string;
  example: string;
  args: z.ZodType<Args>;
  vet?: (args: Args, setting: Setting) => Problem | undefined;
  opens?: (args: Args) => string;
  byHand?: (args: Args) => boolean;
  exclusive?: (args: Args) => boolean;
  writes?: (args: Args) => boolean;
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
  const {
    summary,
    example,
    args: schema,
    vet,
    opens,
    byHand,
    exclusive,
    writes,
    describe,
    run,
    ...traits
  } = definition;
  const bind = (args: Args): Action => ({
    ...traits,
    description: describe(args),
    opens: opens?.(args),
    byHand: byHand?.(args),
    exclusive: exclusive?.(args),
    writes: writes?.(args),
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

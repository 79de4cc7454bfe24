import type { z } from 'zod';
import { UserError } from '../core/errors';
import { didYouMean } from '../core/suggest';
import { check } from './check';
import type { Fault, Path, PlacedProblem } from './fault';
import { LIMITS } from './limits';
import { fileOutline, includeOutline, sceneOutline } from './outline';
import { VERBS } from './reference';
import type { Scenario, ScenarioText, Scene, Step } from './scenario';
import { Source } from './source';
import { STEPS } from './steps';
import { Substitution, type Variables } from './variables';

export interface ParseOptions {
  variables?: Variables;
  allowedOrigins?: readonly string[];
  /** Reads the file that `from` includes as `name`, or throws a UserError. */
  include: (name: string, from: string) => ScenarioText;
}

export interface Parsed {
  /** Present only when there are no faults. */
  scenario?: Scenario;
  faults: Fault[];
  /** The variables that it defines or uses. */
  variables: Set<string>;
}

/** A file being read, inside the chain of files that include it. */
interface Scope {
  source: Source;
  variables: Variables;
  chain: string[];
}

const MOST_FAULTS = 100;

class Refused extends Error {}

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function parseScenario(root: ScenarioText, options: ParseOptions): Parsed {
  return new Parser(options).parse(root);
}

class Parser {
  readonly #faults = new Map<string, Fault>();
  readonly #sources = new Map<string, Source>();
  readonly #variables = new Set<string>();
  #steps = 0;
  #hasVerdict = false;

  constructor(private readonly options: ParseOptions) {}

  parse(root: ScenarioText): Parsed {
    let scenario: Scenario | undefined;
    try {
      scenario = this.#file(root, this.options.variables ?? new Map(), []);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
    const files = [...this.#sources.keys()];
    const faults = [...this.#faults.values()].sort(
      (a, b) =>
        files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column,
    );
    return {
      scenario: faults.length > 0 ? undefined : scenario,
      faults,
      variables: this.#variables,
    };
  }

  #file({ file, text }: ScenarioText, given: Variables, chain: string[]): Scenario | undefined {
    const source = this.#sources.get(file) ?? new Source(file, text);
    this.#sources.set(file, source);
    source.faults.forEach((fault) => this.#add(fault));
    if (source.faults.length > 0) return undefined;

    const top = source.value;
    if (!isMap(top) || 'scenes' in top === 'steps' in top) {
      const both = isMap(top) && 'steps' in top;
      this.#add(
        source.fault({
          path: both ? ['steps'] : [],
          atKey: true,
          message: both
            ? 'A scenario has "scenes" or "steps", not both.'
            : 'This file has no "scenes" and no "steps".',
          hint: both
            ? 'Indent these steps under a scene.'
            : 'See a starter scenario with: demoportal init',
        }),
      );
      if (!isMap(top)) return undefined;
    }

    const own = Object.entries(fileOutline.shape.vars.safeParse(top.vars).data ?? {});
    for (const [name] of own) this.#variables.add(name);
    const scope = { source, variables: new Map([...own, ...given]), chain: [...chain, file] };
    const head = this.#outline(scope, fileOutline, top, []);
    const title = head?.title ?? file.replace(/^.*[\\/]|\.\w+$/g, '');
    const scenes = listOf(top.scenes).flatMap((item, index) => this.#scene(scope, item, index));
    if ('steps' in top) {
      scenes.push({
        title,
        notes: head?.notes ?? '',
        steps: this.#stepList(scope, top.steps, ['steps']),
      });
    }
    return { file, title, customer: head?.customer, minutes: head?.minutes, scenes };
  }

  #scene(scope: Scope, item: unknown, index: number): Scene[] {
    const path = ['scenes', index];
    if (isMap(item) && 'include' in item) return this.#include(scope, item, path);
    const head = this.#outline(scope, sceneOutline, item, path);
    const steps = this.#stepList(scope, isMap(item) ? item.steps : [], [...path, 'steps']);
    return [
      { title: head?.title ?? `Scene ${index + 1}`, notes: head?.notes?.trim() ?? '', steps },
    ];
  }

  #stepList(scope: Scope, items: unknown, path: Path): Step[] {
    return listOf(items).flatMap((item, index) => this.#step(scope, item, [...path, index]));
  }

  #step(scope: Scope, item: unknown, path: Path): Step[] {
    this.#count(scope, path);
    const written = typeof item === 'string' && item ? { [item]: '' } : item;
    const [verb, extra] = isMap(written) ? Object.keys(written) : [];
    if (!isMap(written) || verb === undefined) {
      return this.#report(scope, {
        path,
        message: 'This is not a step.',
        hint: 'For example: - click: Save',
      });
    }
    if (verb === 'include')
      return this.#include(scope, written, path).flatMap(({ steps }) => steps);

    const type = STEPS.get(verb);
    if (!type)
      return this.#report(scope, { ...unknownStep(verb), path: [...path, verb], atKey: true });
    if (extra !== undefined) {
      const hint = STEPS.has(extra)
        ? `Start "${extra}" on its own line with "- ".`
        : `For example: ${type.example}`;
      const message = `A step does one thing, but "${extra}" stands beside "${verb}".`;
      return this.#report(scope, { path: [...path, extra], atKey: true, message, hint });
    }

    const setting = {
      allowedOrigins: this.options.allowedOrigins ?? [],
      hasVerdict: this.#hasVerdict,
    };
    this.#hasVerdict ||= type.givesVerdict === true;
    const args = this.#fill(scope, written[verb], [...path, verb]);
    if (args === undefined) return [];
    const action = type.parse(args, [...path, verb], setting);
    if (!action.ok) return this.#report(scope, ...action.problems);
    const { source } = scope;
    return [
      {
        ...action.value,
        verb,
        file: source.file,
        line: source.lineOf(path),
        signature: JSON.stringify([verb, args]),
      },
    ];
  }

  #include(scope: Scope, item: unknown, parent: Path): Scene[] {
    const name = this.#outline(scope, includeOutline, item, parent)?.include;
    if (name === undefined) return [];
    const path = [...parent, 'include'];
    if (parent.at(-2) === 'scenes') this.#count(scope, path);
    try {
      const included = this.options.include(name, scope.source.file);
      if (scope.chain.includes(included.file)) {
        const loop = [...scope.chain, included.file].join(' → ');
        throw new UserError(
          `These files include each other in a loop: ${loop}`,
          'Remove one of the includes.',
        );
      }
      if (scope.chain.length > LIMITS.includeDepth) {
        throw new UserError(`Includes are nested more than ${LIMITS.includeDepth} deep.`);
      }
      return this.#file(included, scope.variables, scope.chain)?.scenes ?? [];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return this.#report(scope, { path, message: error.message, hint: error.hint });
    }
  }

  /** Checks a map's own keys, leaving its lists and its variables as they were written. */
  #outline<T>(scope: Scope, schema: z.ZodType<T>, value: unknown, path: Path): T | undefined {
    const fill = ([key, item]: [string, unknown]): [string, unknown] => [
      key,
      typeof item === 'string' ? (this.#fill(scope, item, [...path, key]) ?? item) : item,
    ];
    const checked = check(
      schema,
      isMap(value) ? Object.fromEntries(Object.entries(value).map(fill)) : value,
      path,
    );
    if (checked.ok) return checked.value;
    this.#report(scope, ...checked.problems);
    return undefined;
  }

  #fill(scope: Scope, value: unknown, path: Path): unknown {
    const substitution = new Substitution(scope.variables, this.#variables);
    const filled = substitution.fill(value, path);
    this.#report(scope, ...substitution.problems);
    return substitution.problems.length > 0 ? undefined : filled;
  }

  #count(scope: Scope, path: Path): void {
    this.#steps += 1;
    if (this.#steps <= LIMITS.steps) return;
    const message = `A scenario can have ${LIMITS.steps.toLocaleString('en')} steps at most, counting included ones.`;
    this.#report(scope, { path, message, hint: 'Split it into several scenarios.' });
    throw new Refused();
  }

  #report({ source }: Scope, ...problems: PlacedProblem[]): never[] {
    for (const problem of problems) this.#add(source.fault(problem));
    return [];
  }

  #add(fault: Fault): void {
    this.#faults.set(JSON.stringify(fault), fault);
    if (this.#faults.size < MOST_FAULTS) return;
    fault.hint = `${fault.hint ?? ''} Checking stopped here, after ${MOST_FAULTS} faults.`.trim();
    throw new Refused();
  }
}

function unknownStep(verb: string): { message: string; hint: string } {
  const [first = ''] = verb.split(/[\s:]/);
  const hint = STEPS.has(first)
    ? `Put a colon and a space after it: ${first}: ${verb.slice(first.length + 1).trim()}`
    : didYouMean(
        verb,
        VERBS.map(({ name }) => name),
        'See the steps with: demoportal list steps',
      );
  return { message: `There is no step "${verb}".`, hint };
}

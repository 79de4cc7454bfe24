import { didYouMean } from '../core/suggest';
import type { Path, PlacedProblem } from './fault';
import { LIMITS } from './limits';

const REFERENCE = /\$(\$?)\{([^{}]{0,100})\}/g;

export type Variables = ReadonlyMap<string, string>;

/** Text written so that no part of it is taken for a variable. */
export const literal = (text: string): string => text.replace(REFERENCE, '$$$&');

/** Fills `${name}` into parsed values, as text and only once. `$${name}` stays as `${name}`. */
export class Substitution {
  readonly problems: PlacedProblem[] = [];

  constructor(
    private readonly variables: Variables,
    private readonly used: Set<string>,
  ) {}

  fill(value: unknown, path: Path): unknown {
    if (typeof value !== 'object')
      return this.fillText(typeof value === 'string' ? value : '', path);
    if (value === null) return '';
    if (Array.isArray(value)) return value.map((item, index) => this.fill(item, [...path, index]));
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, this.fill(item, [...path, key])]),
    );
  }

  fillText(text: string, path: Path): string {
    let length = text.length;
    const filled = text
      .slice(0, LIMITS.characters)
      .replace(REFERENCE, (whole, escaped: string, name: string) => {
        if (escaped) return whole.slice(1);
        const value = this.#lookUp(name.trim(), path) ?? whole;
        length += value.length - whole.length;
        return length > LIMITS.characters ? '' : value;
      });
    if (length > LIMITS.characters) {
      const message = `This text is longer than ${LIMITS.characters.toLocaleString('en')} characters.`;
      this.problems.push({ path, message, hint: 'Shorten it, or split it over several steps.' });
    }
    return filled;
  }

  #lookUp(name: string, path: Path): string | undefined {
    this.used.add(name);
    const value = this.variables.get(name);
    if (value === undefined) {
      const define = `Define it under "vars", or pass --var ${name}=VALUE.`;
      const hint = didYouMean(name, [...this.variables.keys()], define);
      this.problems.push({ path, message: `There is no variable "${name}".`, hint });
    }
    return value;
  }
}

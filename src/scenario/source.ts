import {
  LineCounter,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  type Document,
} from 'yaml';
import type { Fault, Path, PlacedProblem, Problem } from './fault';
import { LIMITS } from './limits';
import { explainSyntax, isOversized, silentSlips } from './syntax';

/** A function, since the first number that is formatted loads the locale data, which slows every start. */
const explosion = (): Problem => ({
  message: `This file is too large once its YAML aliases are expanded: the limit is ${LIMITS.values.toLocaleString('en')} values, ${LIMITS.depth} levels deep.`,
  hint: 'Use fewer aliases and levels, or "include" for repeated steps.',
});

/** One YAML or JSON file: its values, and where each of them stands. */
export class Source {
  /** Lists, maps and strings only. Meaningless while there are `faults`. */
  readonly value: unknown;
  readonly faults: Fault[];
  readonly #lines = new LineCounter();
  readonly #document: Document;
  readonly #text: string;

  constructor(
    readonly file: string,
    text: string,
  ) {
    this.#text = text.replace(/\r\n?/g, '\n');
    // Counted here, since the parser misses some lines of a broken file.
    this.#lines.addNewLine(0);
    for (const { index } of this.#text.matchAll(/\n/g)) this.#lines.addNewLine(index + 1);
    // The failsafe schema makes every scalar a string, which keeps 1.10 and 007 as typed.
    this.#document = parseDocument(this.#text, {
      schema: 'failsafe',
      merge: true,
      prettyErrors: false,
      logLevel: 'error',
    });
    this.faults = this.#syntaxFaults();
    if (this.faults.length > 0) return;
    try {
      const value: unknown = this.#document.toJS({ maxAliasCount: LIMITS.steps });
      if (!isOversized(value)) this.value = value;
    } catch (error) {
      if (!(error instanceof ReferenceError || error instanceof RangeError)) {
        this.faults.push(this.#faultAt(0, { message: `This is not valid YAML: ${String(error)}` }));
        return;
      }
    }
    if (this.value === undefined) this.faults.push(this.#faultAt(0, explosion()));
  }

  lineOf(path: Path): number {
    return this.#lines.linePos(this.#offsetOf(path, false)).line;
  }

  fault({ path, atKey = false, message, hint }: PlacedProblem): Fault {
    return this.#faultAt(this.#offsetOf(path, atKey), { message, hint });
  }

  #syntaxFaults(): Fault[] {
    const tags = this.#document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
    const errors = [...this.#document.errors, ...tags];
    if (errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
      return [this.#faultAt(0, explosion())];
    if (errors.length === 0) {
      return silentSlips(this.#document, this.#text).map((slip) =>
        this.#faultAt(slip.offset, slip),
      );
    }
    const byLine = new Map<number, Fault>();
    for (const error of errors) {
      const { line } = this.#lines.linePos(error.pos[0]);
      if (byLine.has(line)) continue;
      byLine.set(
        line,
        this.#faultAt(error.pos[0], explainSyntax(error, this.#line(line).slice(0, 500))),
      );
    }
    // A tab confuses the parser about the lines around it, which are not at fault.
    const faults = [...byLine.values()];
    const tabs = faults.filter(({ line }) => /^ *\t/.test(this.#line(line)));
    return tabs.length > 0 ? tabs : faults;
  }

  /** The deepest node that exists along the path. */
  #offsetOf(path: Path, atKey: boolean): number {
    let node: unknown = this.#document.contents;
    let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    for (const [depth, part] of path.entries()) {
      if (isAlias(node)) break;
      if (isMap(node)) {
        const pair = node.items.find(({ key }) => isScalar(key) && key.value === part);
        node = (atKey && depth === path.length - 1) || !pair?.value ? pair?.key : pair.value;
      } else {
        node = isSeq(node) ? node.items[Number(part)] : undefined;
      }
      if (isNode(node)) offset = node.range?.[0] ?? offset;
    }
    return offset;
  }

  #line(line: number): string {
    const { lineStarts } = this.#lines;
    return this.#text.slice(lineStarts[line - 1], lineStarts[line]).replace(/\n$/, '');
  }

  #faultAt(offset: number, { message, hint }: Problem): Fault {
    const place = this.#lines.linePos(offset);
    const [line, column] = [Math.max(1, place.line), Math.max(1, place.col)];
    const from = Math.max(0, column - 100);
    const source = this.#line(line)
      .slice(from, from + 160)
      .replaceAll('\t', '→');
    return { file: this.file, line, column, message, hint, source, caret: column - 1 - from };
  }
}

import { numberIn, objectIn, textIn, type Loose } from '../loose';

/** The numbers differ from one version of Chromium to the next, so each file brings its own names. */
export class Constants {
  readonly #tables = new Map<string, Map<string, string>>();

  constructor(readonly raw: Loose) {}

  #table(name: string): Map<string, string> {
    let table = this.#tables.get(name);
    if (!table) {
      table = new Map(
        Object.entries(objectIn(this.raw[name])).map(([key, value]) => [textIn(value), key]),
      );
      this.#tables.set(name, table);
    }
    return table;
  }

  name(table: string, value: unknown): string | undefined {
    return this.#table(table).get(textIn(value));
  }

  /** Empty for a success, or for a step that is only waiting. */
  error(value: unknown): string {
    const code = numberIn(value) ?? 0;
    const name = code < 0 ? (this.name('netError', code) ?? String(code)) : '';
    return name.endsWith('IO_PENDING') ? '' : name;
  }

  /** The bits that have no name stay a number. */
  flags(table: string, value: unknown): string | undefined {
    let left = numberIn(value) ?? 0;
    const names: string[] = [];
    for (const [mask, name] of this.#table(table)) {
      const bits = Number(mask);
      if (!bits || (left & bits) !== bits) continue;
      names.push(name);
      left &= ~bits;
    }
    return names.length > 0 ? [...names, ...(left ? [left] : [])].join(' | ') : undefined;
  }
}

import { UserError } from './errors';

export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(`${name} is not UTF-8 text.`, 'Save it again with the encoding UTF-8.');
  }
}

/** Text as a person compares it: whatever its case, spacing, quote style or accent encoding. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** Folded, and with no accents either, as a search compares it. */
export function unaccented(text: string): string {
  return fold(text).normalize('NFD').replace(/\p{M}/gu, '');
}

/** Whether the text has each word of a search, whatever the case and accents. */
export function hasWords(text: string, query: string): boolean {
  const folded = fold(text);
  return fold(query)
    .split(' ')
    .every((word) => folded.includes(word));
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function shorten(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

/** A typed name, tidied, or an error that calls it `what`. */
export function oneLine(typed: string, what: string, longest: number): string {
  const line = typed.normalize().replace(/\s+/g, ' ').trim();
  if (line && line.length <= longest && !/\p{Cc}/u.test(line)) return line;
  throw new UserError(`${what} needs 1 to ${longest} printable characters.`);
}

/** Replaces control characters, which a terminal would obey instead of showing. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

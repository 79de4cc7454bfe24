import { isLoose, textIn, type Loose } from '../loose';
import { textOfBase64 } from './detail';
import {
  REDACTED,
  hideHeader,
  hideInText,
  isSecretName,
  isSecretParameter,
  type Hide,
} from './secret-text';

/** Text inside text inside text: past this, it goes whole. */
const DEEPEST = 64;
/** A viewer needs these as they are. */
const STRUCTURE = new Set([
  'startedDateTime',
  'pageref',
  'httpVersion',
  'mimeType',
  'encoding',
  'method',
  'version',
]);
const LOOKS_RANDOM = /[\w~+-]{8,}/g;
const isRandom = (word: string): boolean =>
  /\d/.test(word) && (/[a-z]/i.test(word) || word.length >= 16) && !/^\d{4}-\d\d-\d\d/.test(word);

const toBase64 = (text: string): string =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''));

/** Copies a HAR, or any part of one, with `hide` applied to each secret. Extension fields are cleaned too. */
class Cleaner {
  constructor(
    private readonly hide: Hide,
    private readonly finish: (text: string) => string = (text) => text,
    private readonly dropsBinary = false,
  ) {}

  value(value: unknown, depth = 0, list = ''): unknown {
    if (depth > DEEPEST) return REDACTED;
    if (typeof value === 'string') return this.#text(value, depth);
    if (Array.isArray(value)) return value.map((item) => this.value(item, depth + 1, list));
    return isLoose(value) ? this.#object(value, depth, list) : value;
  }

  #object(object: Loose, depth: number, list: string): Loose {
    const name = textIn(object.name ?? object.key);
    const bodyKey =
      object.encoding === 'base64' ? 'text' : object.opcode === 2 ? 'data' : undefined;
    const fields = Object.entries(object).flatMap(([key, value]): [string, unknown][] => {
      if (key === bodyKey && typeof value === 'string') {
        const body = this.#base64(value, textIn(object.mimeType), depth);
        return body === undefined
          ? [
              [key, ''],
              ['comment', 'Removed: a binary body cannot be checked for secrets.'],
            ]
          : [[key, body]];
      }
      if (STRUCTURE.has(key) && typeof value === 'string' && depth < 7) return [[key, value]];
      if (key === 'value' && list === 'cookies')
        return [[key, this.#whole(value, 'cookie', depth)]];
      if (key === 'value' && name) {
        const asHeader = typeof value === 'string' ? hideHeader(name, value, this.hide) : undefined;
        const isSecret = ['queryString', 'params'].includes(list)
          ? isSecretParameter(name)
          : isSecretName(name);
        if (asHeader !== undefined || isSecret)
          return [[key, asHeader ?? this.#whole(value, 'token', depth)]];
      }
      // A list of cookies keeps its names. Anything else under a secret's name goes whole.
      const isCookieList = key === 'cookies' && Array.isArray(value) && value.every(isLoose);
      return [
        [
          key,
          isSecretName(key) && !isCookieList
            ? this.#whole(value, /cookie/i.test(key) ? 'cookie' : 'token', depth)
            : this.value(value, depth + 1, key),
        ],
      ];
    });
    return Object.fromEntries(fields);
  }

  #whole(value: unknown, kind: string, depth: number): unknown {
    if (depth > DEEPEST) return REDACTED;
    if (Array.isArray(value)) return value.map((item) => this.#whole(item, kind, depth + 1));
    if (isLoose(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, part]) => [key, this.#whole(part, kind, depth + 1)]),
      );
    return typeof value === 'boolean' || !value ? value : this.hide(textIn(value), kind);
  }

  #text(text: string, depth: number): string {
    if (text.length < 4) return text;
    // Some servers put a guard, and Socket.IO a number, in front of their JSON.
    const [guard] = /^(?:\)\]\}',?|\d{1,3}(?=[[{]))?\s*(?=[[{"])/.exec(text) ?? [];
    const json = guard === undefined ? undefined : jsonIn(text.slice(guard.length));
    if (json === undefined)
      return this.finish(
        hideInText(text, this.hide, (inner) => textIn(this.value(inner, depth + 16))),
      );
    const cleaned = JSON.stringify(this.value(json, depth + 8));
    return cleaned === JSON.stringify(json) ? text : guard + cleaned;
  }

  #base64(encoded: string, mediaType: string, depth: number): string | undefined {
    if (/^(image\/(?!svg)|font|audio|video)|font-?woff/i.test(mediaType)) return encoded;
    const text = textOfBase64(encoded);
    if (text === undefined) return this.dropsBinary ? undefined : encoded;
    const cleaned = this.#text(text, depth);
    return cleaned === text ? encoded : toBase64(cleaned);
  }
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The kinds of secret that an entry holds. */
export function secretsIn(entry: Loose): string[] {
  const kinds = new Set<string>();
  new Cleaner((secret, kind) => {
    if (secret !== REDACTED) kinds.add(kind);
    return REDACTED;
  }).value(entry);
  return [...kinds];
}

/** The HAR as text, without its cookies, authorisation and tokens, and how many different values went. */
export function redactHar(json: unknown): { text: string; removed: number } {
  const secrets = new Set<string>();
  const once = new Cleaner((secret) => (secrets.add(secret), REDACTED), undefined, true).value(
    json,
  );
  secrets.delete(REDACTED);
  // A secret also turns up where nothing names it, such as in a path. A plain word or a date is left alone.
  const words = new Set(
    [...secrets].flatMap((secret) => secret.match(LOOKS_RANDOM) ?? []).filter(isRandom),
  );
  const twice =
    words.size === 0
      ? once
      : new Cleaner(
          () => REDACTED,
          (text) => text.replace(LOOKS_RANDOM, (word) => (words.has(word) ? REDACTED : word)),
        ).value(once);
  return { text: JSON.stringify(twice), removed: secrets.size };
}

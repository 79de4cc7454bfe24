import { UserError, messageOf } from '../../core/errors';
import { decodeText } from '../../core/text';
import { isLoose, listIn } from '../loose';

export interface Lists {
  block: string[];
  allow: string[];
}

const MOST_BYTES = 2_000_000;
const HINT = 'Give one rule a line, or policy JSON with URLBlocklist or URLAllowlist.';

export const linesOf = (text: string): string[] =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);

/** A rule may start with a bracket too, as `[::1]` does. */
export const looksLikeJson = (text: string): boolean => /^\s*(\{|\[\s*["\]{])/.test(text);

/** The export of chrome://policy nests each policy a few levels down, and wraps it as `{ value }`. */
function find(json: unknown, name: string, depth = 0): unknown {
  if (!isLoose(json) || depth > 4) return undefined;
  const own = json[name];
  if (own !== undefined) return isLoose(own) ? (own.value ?? own) : own;
  return Object.values(json)
    .map((part) => find(part, name, depth + 1))
    .find((each) => each !== undefined);
}

/** Policy JSON gives both lists. Lines, or a bare JSON array, give the list `into`. */
export function readLists(
  text: string,
  name: string,
  into: keyof Lists,
): { lists: Partial<Lists>; skipped: number } {
  if (/^\s*(<|Windows Registry Editor|REGEDIT4|bplist|-----BEGIN)|\0/.test(text))
    throw new UserError(`${name} is not a list of rules.`, HINT);
  if (!looksLikeJson(text)) return { lists: { [into]: linesOf(text) }, skipped: 0 };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UserError(`${name} is not valid JSON (${messageOf(error)}).`, HINT);
  }
  let skipped = 0;
  function entries(value: unknown, policy: string): string[] {
    if (value !== undefined && !Array.isArray(value))
      throw new UserError(
        `${policy} is not a list, so the browser would ignore it.`,
        'Put its rules in [ ].',
      );
    const rules = listIn(value).filter(
      (each): each is string => typeof each === 'string' && !/[\r\n]/.test(each),
    );
    skipped += listIn(value).length - rules.length;
    return rules;
  }
  const [block, allow] = [find(json, 'URLBlocklist'), find(json, 'URLAllowlist')];
  if (!Array.isArray(json) && block === undefined && allow === undefined)
    throw new UserError(`${name} has no URLBlocklist or URLAllowlist.`, HINT);
  const lists = Array.isArray(json)
    ? { [into]: entries(json, name) }
    : { block: entries(block, 'URLBlocklist'), allow: entries(allow, 'URLAllowlist') };
  return { lists, skipped };
}

export async function listFileText(name: string, file: Blob): Promise<string> {
  if (file.size > MOST_BYTES)
    throw new UserError(`${name} is larger than 2 MB, which is the limit.`, HINT);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows PowerShell and regedit write UTF-16.
  const text =
    bytes[0] === 0xff && bytes[1] === 0xfe
      ? new TextDecoder('utf-16le').decode(bytes)
      : decodeText(bytes, name);
  if (!text.trim()) throw new UserError(`${name} is empty.`, HINT);
  return text;
}

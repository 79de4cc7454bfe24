/** The letters and signs that most often stand in for each ASCII one. Unicode's own table is far longer. */
const STAND_INS = {
  a: 'аαɑ',
  b: 'ьƅ',
  c: 'сϲᴄ',
  d: 'ԁɗđ',
  e: 'еҽε',
  f: 'ƒ',
  g: 'ɡցԍ',
  h: 'һհħ',
  i: 'іιıɩɪ',
  j: 'јϳȷ',
  k: 'кκĸ',
  l: 'ӏǀł',
  m: 'м',
  n: 'ոпη',
  o: 'оοօσᴏø๐',
  p: 'рρ',
  q: 'ԛզ',
  r: 'гʀ',
  s: 'ѕꜱ',
  t: 'тτ',
  u: 'υսʋᴜ',
  v: 'νѵᴠ',
  w: 'ԝѡωաᴡ',
  x: 'хχ',
  y: 'уүγ',
  z: 'ᴢ',
  '-': '‐‒–—−',
  '/': '∕⁄╱',
};
const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, others]) =>
    Array.from(others, (other) => [other, ascii] as const),
  ),
);

const SCRIPTS = [
  'Latin',
  'Cyrillic',
  'Greek',
  'Armenian',
  'Georgian',
  'Hebrew',
  'Arabic',
  'Devanagari',
  'Bengali',
  'Tamil',
  'Thai',
  'Cherokee',
  'Han',
  'Hiragana',
  'Katakana',
  'Hangul',
  'Bopomofo',
].map((name) => [name, new RegExp(`\\p{Script=${name}}`, 'u')] as const);

/** Japanese, Korean and Chinese are written with these together. */
const USUAL_MIXES = [
  ['Latin', 'Han', 'Hiragana', 'Katakana'],
  ['Latin', 'Han', 'Hangul'],
  ['Latin', 'Han', 'Bopomofo'],
];

export const isAscii = (text: string): boolean => !/\P{ASCII}/u.test(text);

/** Digits, hyphens and accents belong to none. */
export function scriptOf(character: string): string | undefined {
  if (/[\p{Script=Common}\p{Script=Inherited}]/u.test(character)) return undefined;
  return SCRIPTS.find(([, pattern]) => pattern.test(character))?.[0] ?? 'another script';
}

/** A label's scripts, if no language mixes them. */
export function oddMix(label: string): string[] | undefined {
  const scripts = [...new Set(Array.from(label).flatMap((each) => scriptOf(each) ?? []))];
  const usual =
    scripts.length < 2 || USUAL_MIXES.some((mix) => scripts.every((each) => mix.includes(each)));
  return usual ? undefined : scripts;
}

/** With each stand-in replaced by the ASCII character that it resembles. */
export function readsAs(text: string): string {
  return Array.from(text, (each) => ASCII_FOR.get(each) ?? each).join('');
}

/** Equal for two names that a hurried reader takes for the same. */
export function skeleton(name: string): string {
  return readsAs(name.normalize('NFKD').replace(/\p{M}/gu, ''))
    .replace(/[1i]/g, 'l')
    .replaceAll('0', 'o')
    .replaceAll('3', 'e')
    .replaceAll('5', 's')
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w');
}

/** One character added, dropped or changed, or two neighbours swapped. */
export function oneSlipApart(a: string, b: string): boolean {
  if (a === b) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const sameFrom = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  return (
    sameFrom(1, 1) ||
    sameFrom(1, 0) ||
    sameFrom(0, 1) ||
    (a[at] === b[at + 1] && a[at + 1] === b[at] && sameFrom(2, 2))
  );
}

import { parseUrl, toUnicode, type Address } from './address';
import { domainParts, type DomainParts } from './domain';
import { isAscii, oddMix, oneSlipApart, readsAs, skeleton } from './letters';
import type { Warning } from './warning';

/** Endings under which a name wholly in these letters is ordinary. */
const AT_HOME: [letters: RegExp, ending: RegExp][] = [
  [/^[\p{Script=Cyrillic}\d-]+$/u, /\.(ru|su|ua|by|bg|kz|uz|rs|mk|mn|\p{Script=Cyrillic}+)$/u],
  [/^[\p{Script=Greek}\d-]+$/u, /\.(gr|cy|\p{Script=Greek}+)$/u],
  [/^[\p{Script=Armenian}\d-]+$/u, /\.(am|\p{Script=Armenian}+)$/u],
  [/^[a-z\dı-]+$/, /\.(tr|az)$/],
  [/^[a-z\dø-]+$/, /\.(dk|no|fo)$/],
  [/^[a-z\dł-]+$/, /\.pl$/],
  [/^[a-z\dđ-]+$/, /\.(vn|hr|rs|ba)$/],
];
/** A shorter name is one slip from, or inside, too many honest ones. */
const SHORTEST_TO_GUESS = 5;

function* letterWarnings({ url, unicodeHost: host }: Address): Generator<Warning> {
  if (isAscii(host)) return;
  const labels = host.split('.');
  for (const label of new Set(labels)) {
    const mix = oddMix(label);
    if (mix) yield ['danger', 'Mixed scripts', `“${label}” mixes ${mix.join(' and ')}.`];
  }
  const posing = (label: string): boolean =>
    !isAscii(label) &&
    isAscii(readsAs(label)) &&
    !AT_HOME.some(([letters, ending]) => letters.test(label) && ending.test(host));
  if (labels.some(posing))
    yield [
      'danger',
      'Confusable letters',
      `It reads as ${labels.map((label) => (posing(label) ? readsAs(label) : label)).join('.')}, which is another host.`,
    ];
  yield [
    'caution',
    'Punycode',
    `${url.hostname} is shown as ${host}. Honest international names are written this way too.`,
  ];
}

function brandWarning(parts: DomainParts, brand: DomainParts): Warning | undefined {
  const [name, own, real] = [toUnicode(parts.name), toUnicode(brand.name), toUnicode(brand.domain)];
  const [shape, wanted, domain] = [skeleton(name), skeleton(own), parts.domain];
  const long = own.length >= SHORTEST_TO_GUESS;
  const holds = (text: string): boolean =>
    long
      ? skeleton(text).includes(wanted)
      : `-${skeleton(text).replaceAll('.', '-')}-`.includes(`-${wanted}-`);
  if (name === own)
    return [
      'caution',
      'Brand under another ending',
      `${domain} is not ${real}, and may have another owner.`,
    ];
  if (shape === wanted) return ['danger', 'Lookalike domain', `${domain} looks like ${real}.`];
  if (holds(toUnicode(parts.subdomain)))
    return [
      'danger',
      'Brand in a subdomain',
      `“${own}” is only a subdomain here. The site is ${domain}, not ${real}.`,
    ];
  if (long && oneSlipApart(shape, wanted))
    return ['danger', 'Lookalike domain', `${domain} is one slip from ${real}.`];
  if (holds(name))
    return [
      'caution',
      'Brand in a longer name',
      `${domain} has “${own}” in it, but is not ${real}.`,
    ];
  return undefined;
}

/** The domains to look out for, as typed with spaces or commas between them. */
export function readBrands(text: string): { brands: DomainParts[]; unread: string[] } {
  const read = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => ({
      word,
      parts: domainParts(parseUrl(word.includes('://') ? word : `https://${word}`)?.hostname ?? ''),
    }));
  return {
    brands: [
      ...new Map(
        read.flatMap(({ parts }) => (parts ? [[parts.domain, parts] as const] : [])),
      ).values(),
    ],
    unread: read.flatMap(({ word, parts }) => (parts ? [] : word)),
  };
}

export function* lookalikeWarnings(
  address: Address,
  brands: readonly DomainParts[],
): Generator<Warning> {
  yield* letterWarnings(address);
  const { parts } = address;
  if (!parts || brands.some(({ domain }) => domain === parts.domain)) return;
  const found = brands
    .map((brand) => brandWarning(parts, brand))
    .filter((each) => each !== undefined);
  yield* found;
  const decoy = /(?:^|\.)([^.]+[.-](?:com|net|org|gov|edu|co\.[a-z]{2}))(?:[.-]|$)/.exec(
    toUnicode(`${parts.subdomain}.${parts.name}`),
  )?.[1];
  if (decoy && parts.subdomain && found.length === 0)
    yield [
      'caution',
      'A domain in a subdomain',
      `“${decoy}” is only a part of the name. The site is ${parts.domain}.`,
    ];
}

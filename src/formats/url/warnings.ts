import { shorten } from '../../core/text';
import { decoded, parseUrl, visible, type Address } from './address';
import { registrableDomain, type DomainParts } from './domain';
import { innerRange, isIp, mappedIpv4, oddForms } from './ip';
import { lookalikeWarnings } from './lookalikes';
import { LEVELS, type Warning } from './warning';

function* tricks({ url, text }: Address): Generator<Warning> {
  if (url.username || url.password) {
    const before = decoded([url.username, url.password].filter(Boolean).join(':'));
    yield /\.\p{L}{2}/u.test(decoded(url.username) || before)
      ? [
          'danger',
          'A decoy before the @',
          `“${shorten(before, 80)}” is only sign-in text. The browser goes to ${url.hostname}.`,
        ]
      : [
          'caution',
          'Credentials in the address',
          `What comes before the @ is a user name or password for ${url.hostname}.`,
        ];
  }
  if (url.hostname && /^[^:]*:[/\\]*[^/?#\\]*\\|^[^:]*:\/?\\/.test(text))
    yield [
      'caution',
      'Backslash',
      `A browser reads it as a slash, and goes to ${url.hostname}. A filter or a library may see another host.`,
    ];
  if (visible(decoded(text)) !== decoded(text))
    yield [
      'caution',
      'Hidden characters',
      'It has characters that are invisible, or that reorder the text. They are spelt out as ‹U+…› here.',
    ];
  if (['javascript:', 'data:'].includes(url.protocol))
    yield [
      'danger',
      'Content, not a place',
      `A ${url.protocol} address carries its own script or page. No host vouches for it.`,
    ];
  const site = (of: URL): string => registrableDomain(of.hostname) ?? of.hostname;
  const onward = [...url.searchParams.values()]
    .map((value) =>
      /^(https?:)?\/\//i.test(value) ? parseUrl(value.replace(/^\/\//, 'https://')) : undefined,
    )
    .find((inner) => inner && site(inner) !== site(url));
  if (onward)
    yield [
      'caution',
      'Another address inside',
      `The query names ${onward.hostname}, to which the page may redirect.`,
    ];
}

function* hostWarnings({
  url: { hostname },
  typedHost,
  unicodeHost,
  parts,
}: Address): Generator<Warning> {
  const forms = isIp(hostname) ? oddForms(typedHost) : [];
  const mapped = mappedIpv4(hostname);
  if (forms.length > 0)
    yield [
      'danger',
      'Disguised IP address',
      `${typedHost} is ${hostname}, written ${forms.join(' and ')}.`,
    ];
  else if (mapped)
    yield ['danger', 'Disguised IP address', `${typedHost} is ${mapped}, written as IPv6.`];
  else if (
    !hostname.startsWith('[') &&
    hostname.toLowerCase() !== typedHost.toLowerCase() &&
    unicodeHost !== typedHost.toLowerCase().normalize()
  )
    yield [
      'caution',
      'The host is rewritten',
      `A browser reads “${shorten(visible(typedHost), 120)}” as ${unicodeHost}.`,
    ];
  if (isIp(hostname)) {
    const range = innerRange(hostname);
    yield ['caution', 'IP address', range ? `It leads to ${range}.` : 'No name says whose it is.'];
  }
  if (parts?.shared)
    yield [
      'info',
      'Shared hosting',
      `Names under ${parts.suffix} belong to its customers, not to the service.`,
    ];
}

function* readingNotes({ url, defanged, schemeAssumed }: Address): Generator<Warning> {
  if (['http:', 'ws:', 'ftp:'].includes(url.protocol))
    yield ['info', 'Not encrypted', `${url.protocol} can be read and changed on the way.`];
  if (defanged)
    yield ['info', 'Defanged', 'Marks such as hxxp and [.] were put back before reading.'];
  if (schemeAssumed) yield ['info', 'No scheme', 'It was read as https.'];
}

/** The gravest first. */
export function warningsOf(address: Address, brands: readonly DomainParts[]): Warning[] {
  return [
    ...tricks(address),
    ...lookalikeWarnings(address, brands),
    ...hostWarnings(address),
    ...readingNotes(address),
  ].sort(([a], [b]) => LEVELS.indexOf(a) - LEVELS.indexOf(b));
}

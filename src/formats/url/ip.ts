export const isIp = (host: string): boolean => /^(\d+\.){3}\d+$|^\[/.test(host);

/** The IPv4 address inside an IPv6 one such as `[::ffff:7f00:1]`. */
export function mappedIpv4(host: string): string | undefined {
  return /^\[::ffff:(\w+):(\w+)\]$/
    .exec(host)
    ?.slice(1)
    .flatMap((hex) => [parseInt(hex, 16) >> 8, parseInt(hex, 16) & 255])
    .join('.');
}

const RANGES: [RegExp, string][] = [
  [/^127\.|^0\.0\.0\.0$|^\[::1?\]$/, 'this computer'],
  [/^10\.|^192\.168\.|^172\.(1[6-9]|2\d|3[01])\.|^\[f[cd]\w\w:/, 'a private network'],
  [/^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./, "a carrier's or a VPN's shared range"],
  [
    /^169\.254\.|^\[fe[89ab]\w:/,
    'the local link, where cloud machines keep their metadata service',
  ],
];

/** Where an address leads, if not to the internet. It takes the form that `URL` gives. */
export function innerRange(ip: string): string | undefined {
  return RANGES.find(([pattern]) => pattern.test(mappedIpv4(ip) ?? ip))?.[1];
}

/** How an IPv4 address was written, if not as four decimal numbers. */
export function oddForms(typed: string): string[] {
  const numbers = typed.replace(/\.$/, '').split('.');
  const forms = {
    'as one number': numbers.length === 1,
    'with parts left out': numbers.length === 2 || numbers.length === 3,
    'in hexadecimal': numbers.some((each) => /^0x/i.test(each)),
    'in octal': numbers.some((each) => /^0\d/.test(each)),
  };
  if (!/^[\da-fx.]+$/i.test(typed)) return [];
  return Object.entries(forms).flatMap(([form, used]) => (used ? form : []));
}

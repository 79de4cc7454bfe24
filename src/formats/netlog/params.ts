import { isLoose, textIn, type Loose } from '../loose';
import type { Constants } from './constants';
import type { Source } from './read';

export type Pair = [name: string, value: string];

const LONGEST = 10_000;
/** The table of the file's constants that explains each parameter. */
const NAMED = new Map(
  Object.entries({
    net_error: 'netError',
    quic_error: 'quicError',
    quic_rst_stream_error: 'quicRstStreamError',
    load_state: 'loadState',
    address_family: 'addressFamily',
    dns_query_type: 'dnsQueryType',
    secure_dns_mode: 'secureDnsMode',
  }),
);
const FLAGGED = new Map(
  Object.entries({
    load_flags: 'loadFlag',
    cert_status: 'certStatusFlag',
    verify_flags: 'certVerifyFlags',
    verifier_flags: 'certVerifierFlags',
  }),
);

/** A list of headers or addresses is one a line. */
export function valueText(value: unknown): string {
  if (typeof value !== 'object') return textIn(value);
  if (Array.isArray(value) && value.length > 0 && value.every((each) => typeof each === 'string'))
    return value.join('\n');
  try {
    return JSON.stringify(value);
  } catch {
    return 'Nested too deeply to show.';
  }
}

/** An object inside gives dotted names, and a number that the file has a name for gets it. */
export function pairsOf(constants: Constants, params: Loose, path: string[] = []): Pair[] {
  return Object.entries(params).flatMap(([key, value]): Pair[] => {
    if (isLoose(value) && path.length < 3 && Object.keys(value).length > 0)
      return pairsOf(constants, value, [...path, key]);
    const [named, flagged, text] = [NAMED.get(key), FLAGGED.get(key), valueText(value).trimEnd()];
    const meaning = named
      ? constants.name(named, value)
      : flagged && constants.flags(flagged, value);
    const shown = text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
    return [[[...path, key].join('.'), meaning ? `${meaning} (${shown})` : shown]];
  });
}

/** The first of these parameters that any event has, on one line. Earlier names are preferred. */
export function paramIn({ events }: Pick<Source, 'events'>, ...names: string[]): string {
  for (const name of names)
    for (const { params } of events) {
      const text = params[name] === undefined ? '' : valueText(params[name]);
      if (text) return text.slice(0, 2000).replaceAll('\n', ', ');
    }
  return '';
}

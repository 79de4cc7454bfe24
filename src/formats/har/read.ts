import { min } from 'd3-array';
import { count } from '../../core/text';
import { CUT_OFF_NOTE, type Capture } from '../capture';
import { isLoose, listIn, numberIn, objectIn, textIn, type Loose } from '../loose';

export const PHASES = ['blocked', 'dns', 'connect', 'ssl', 'send', 'wait', 'receive'] as const;
export const TYPES = [
  'document',
  'script',
  'style',
  'image',
  'font',
  'media',
  'data',
  'websocket',
  'other',
] as const;

/** What a list needs of an entry. Times are in milliseconds, from the earliest entry. */
export interface HarRow {
  /** Its place in the file's entries. */
  index: number;
  page: string;
  method: string;
  url: string;
  /** Lower case, with no port. A relative or `data:` URL has none. */
  host: string;
  status: number;
  /** Why there was no answer, if the file says. */
  error: string;
  type: (typeof TYPES)[number];
  bytes: number;
  start: number;
  time: number;
  /** In the order of PHASES. */
  phases: number[];
}

export interface HarPage {
  id: string;
  title: string;
  start: number;
  onContentLoad?: number;
  onLoad?: number;
}

export interface Har {
  creator: string;
  pages: HarPage[];
  rows: HarRow[];
  /** As the file has them. */
  entries: Loose[];
  notes: string[];
}

/** Absent, null and -1 all mean that it does not apply. */
const amount = (value: unknown): number => Math.max(0, numberIn(value) ?? 0);
const momentIn = (value: unknown): number | undefined => numberIn(Date.parse(textIn(value)));

export function urlIn(text: string, base?: string): URL | undefined {
  try {
    return new URL(text, base);
  } catch {
    return undefined;
  }
}

export function statusClassOf(status: number): string {
  return status === 0
    ? 'none'
    : status >= 100 && status < 600
      ? `${Math.floor(status / 100)}xx`
      : 'other';
}

const BY_MEDIA_TYPE: [RegExp, HarRow['type']][] = [
  [/html/, 'document'],
  [/script/, 'script'],
  [/css/, 'style'],
  [/^image/, 'image'],
  [/font/, 'font'],
  [/^(audio|video)/, 'media'],
  [/json|xml|^text|form|proto/, 'data'],
];

function typeOf(entry: Loose, url: string, mediaType: string): HarRow['type'] {
  if (url.startsWith('ws') || entry._webSocketMessages) return 'websocket';
  if (entry._resourceType === 'xhr' || entry._resourceType === 'fetch') return 'data';
  return BY_MEDIA_TYPE.find(([pattern]) => pattern.test(mediaType))?.[1] ?? 'other';
}

function phasesOf(entry: Loose): number[] {
  const timings = objectIn(entry.timings);
  const [connect, ssl] = [amount(timings.connect), amount(timings.ssl)];
  // The format counts TLS inside `connect`. Firefox counts it apart, which its total gives away.
  const all = PHASES.reduce((total, phase) => total + amount(timings[phase]), 0);
  const apart = ssl > connect || Math.abs(all - amount(entry.time)) < ssl / 2;
  return PHASES.map((phase) =>
    phase === 'connect' && !apart ? connect - ssl : amount(timings[phase]),
  );
}

function rowOf(entry: Loose, index: number, start: number): HarRow {
  const [request, response] = [objectIn(entry.request), objectIn(entry.response)];
  const [url, content, phases] = [textIn(request.url), objectIn(response.content), phasesOf(entry)];
  return {
    index,
    start,
    phases,
    page: textIn(entry.pageref),
    method: textIn(request.method).slice(0, 20),
    // A data: URL may be megabytes long. The detail has it whole.
    url: url.slice(0, 2000),
    host: url.startsWith('data:') ? '' : (urlIn(url)?.hostname.toLowerCase() ?? ''),
    status: numberIn(response.status) ?? 0,
    error: textIn(response._error ?? response._failureText ?? entry._error),
    type: typeOf(entry, url, textIn(content.mimeType).toLowerCase()),
    bytes: amount(response._transferSize) || amount(response.bodySize) || amount(content.size),
    time: phases.reduce((total, phase) => total + phase, 0) || amount(entry.time),
  };
}

export function readHar({ json, truncated }: Capture): Har {
  const log = objectIn(objectIn(json).log);
  const entries = listIn(log.entries).filter(isLoose);
  const moments = entries.map(({ startedDateTime }) => momentIn(startedDateTime));
  const first = min(moments, (moment) => moment) ?? 0;
  const rows = entries.map((entry, index) =>
    rowOf(entry, index, (moments[index] ?? first) - first),
  );

  const firstOnPage = new Map(
    rows.toSorted((a, b) => b.start - a.start).map(({ page, start }) => [page, start]),
  );
  const pages = listIn(log.pages)
    .filter(isLoose)
    .map((page): HarPage => {
      const [id, timings, began] = [
        textIn(page.id),
        objectIn(page.pageTimings),
        momentIn(page.startedDateTime),
      ];
      return {
        id,
        title: textIn(page.title) || id,
        start: began === undefined ? (firstOnPage.get(id) ?? 0) : began - first,
        onContentLoad: amount(timings.onContentLoad) || undefined,
        onLoad: amount(timings.onLoad) || undefined,
      };
    });

  const [skipped, undated] = [
    listIn(log.entries).length - entries.length,
    moments.filter((moment) => moment === undefined).length,
  ];
  const notes = [
    truncated && CUT_OFF_NOTE,
    skipped > 0 && `Left out, since they are not entries: ${count(skipped, 'item')}.`,
    undated > 0 && `Drawn at the start, for want of a date: ${count(undated, 'request')}.`,
  ].filter((note) => note !== false);
  return { creator: textIn(objectIn(log.creator).name), pages, rows, entries, notes };
}

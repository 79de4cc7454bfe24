import { max } from 'd3-array';
import { count } from '../../../src/core/text';
import { size } from '../../../src/core/units';
import type { Party } from '../../../src/formats/har/parties';
import { atlasOf, type Atlas, type Place } from './atlas';

export const MOST_PARTIES = 2000;
export const LOOKS = {
  first: { kind: 'first', hue: 255 },
  third: { kind: 'third', hue: 55 },
} as const;

/** The earliest parties, since those include each one's parent. The heaviest sibling is on top. */
export function harAtlas(all: Party[]): Atlas {
  const parties = all.slice(0, MOST_PARTIES);
  const heaviest = max(parties, ({ bytes }) => bytes) || 1;
  return atlasOf(
    parties
      .toSorted((a, b) => Number(b.isFirst) - Number(a.isFirst) || b.bytes - a.bytes)
      .map(({ name, parent, isFirst, requests, bytes, failed }): Place => ({
        ...LOOKS[isFirst ? 'first' : 'third'],
        id: name,
        parent,
        title: name,
        line:
          requests.length > 0
            ? `${count(requests.length, 'request')} · ${size(bytes)}`
            : 'Not in the capture',
        words: [...new Set(requests.map(({ host }) => host))].join(' '),
        weight: bytes / heaviest,
        alarm: failed > 0 ? `${failed} failed` : undefined,
      })),
    parties.flatMap(({ name, parent, loadedBy }) =>
      [...loadedBy.keys()]
        .filter((from) => from !== parent)
        .map((from): [string, string] => [from, name]),
    ),
  );
}

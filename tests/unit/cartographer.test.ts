import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findRoute } from '../../src/catalog/routes';
import { TILES } from '../../src/catalog/tiles';
import { openCapture } from '../../src/formats/capture';
import { loadsOf } from '../../src/formats/har/loads';
import { partiesOf } from '../../src/formats/har/parties';
import { readHar } from '../../src/formats/har/read';
import { harAtlas } from '../../web/tools/cartographer/har-atlas';
import { layOut } from '../../web/tools/cartographer/layout';
import { PORTAL } from '../../web/tools/cartographer/portal-atlas';
import { entry, har } from '../support/har';

const read = async (text) => loadsOf(readHar(await openCapture(new File([text], 'a.har'), 'har')));
const loads = (...entries) => read(JSON.stringify(har(...entries)));
const referred = (url, value, more?) =>
  entry(url, { request: { headers: [{ name: 'Referer', value }] }, ...more });

/** With everything unfolded, each place has a card, inside the bounds and clear of every other. */
function expectTidy(atlas) {
  const { cards, bounds } = layOut(atlas, new Set(atlas.places.keys()));
  const all = [...cards.values()];
  expect(all.length).toBe(atlas.places.size);
  expect(
    all.filter(
      (a) =>
        a.y < bounds.y - 1 ||
        a.y + a.height > bounds.y + bounds.height + 1 ||
        a.x + a.width > bounds.width ||
        all.some((b) => a !== b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height),
    ),
  ).toEqual([]);
}

test('the sample has its sites, by party and by who brought them in', async () => {
  const parties = partiesOf(await read(readFileSync('fixtures/samples/shop.har')), 'site');
  expect(
    parties
      .map(({ name, parent, isFirst, requests }) => [name, parent, isFirst, requests.length])
      .sort((a, b) => String(a[0]).localeCompare(String(b[0]))),
  ).toEqual([
    ['fernbrook.example', undefined, true, 19],
    ['metricbee.example', 'fernbrook.example', false, 2],
    ['pixelmoth.example', 'metricbee.example', false, 1],
    ['tillpay.example', 'fernbrook.example', false, 2],
    ['typecase.example', 'fernbrook.example', false, 1],
  ]);
});

test.each([
  [
    {
      type: 'script',
      stack: {
        callFrames: [{ url: '' }],
        parent: { callFrames: [{ url: 'https://s.example/a.js' }] },
      },
    },
    's.example',
    'script',
  ],
  [
    { type: 'script', stack: { callFrames: [{ url: 'blob:https://b.example/1' }] } },
    'b.example',
    'script',
  ],
  [
    { type: 'script', stack: { callFrames: [{ url: 'chrome-extension://abc/a.js' }] } },
    'chrome-extension://abc',
    'script',
  ],
  [{ type: 'parser', url: 'https://p.example/' }, 'p.example', 'markup'],
  ['https://w.example/', 'w.example', 'initiator'],
  [{ type: 'other', stack: 7 }, 'r.example', 'Referer'],
])('the initiator %j names %s', async (_initiator, host, cause) => {
  expect(
    (await loads(referred('https://a.example/', 'https://r.example/', { _initiator }))).loads[0].by,
  ).toEqual({ host, cause });
});

test('the first party is where the redirects end, and a shared host is many sites', async () => {
  const found = await loads(
    entry('https://short.example/x', {
      response: { status: 302, redirectURL: 'https://one.github.io/' },
    }),
    referred('https://one.github.io/', 'https://mail.example/', {
      response: { status: 200, content: { mimeType: 'text/html' } },
    }),
    referred('https://two.github.io/', 'https://one.github.io/'),
    entry('data:,x'),
  );
  expect(
    partiesOf(found, 'site').map(({ name, parent, isFirst }) => [name, parent, isFirst]),
  ).toEqual([
    ['short.example', undefined, false],
    ['one.github.io', 'short.example', true],
    ['two.github.io', 'one.github.io', false],
  ]);
});

test("the portal's map has every tile, and each link is a route", () => {
  const places = [...PORTAL.places.values()];
  expect(places.filter(({ kind }) => ['app', 'tool', 'lab'].includes(kind)).length).toBe(
    TILES.length,
  );
  expect(places.filter(({ route }) => route && !findRoute(route))).toEqual([]);
  expectTidy(PORTAL);
});

test('whoever loads whom, even in circles, no request is lost and no cards overlap', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(150), fc.oneof(fc.nat(2), fc.nat(150))), {
        minLength: 1,
        maxLength: 300,
        size: 'max',
      }),
      async (pairs) => {
        const parties = partiesOf(
          await loads(
            ...pairs.map(([to, from]) =>
              referred(`https://h${to}.example/`, `https://h${from}.example/`),
            ),
          ),
          'host',
        );
        expect(parties.flatMap(({ requests }) => requests).length).toBe(pairs.length);
        expectTidy(harAtlas(parties));
      },
    ),
    { seed: 8, numRuns: 30 },
  ));

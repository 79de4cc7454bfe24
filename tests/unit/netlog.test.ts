import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openCapture } from '../../src/formats/capture';
import { detailOf, search } from '../../src/formats/netlog/detail';
import { overviewOf } from '../../src/formats/netlog/overview';
import { readNetLog } from '../../src/formats/netlog/read';
import { inspectFile } from '../../src/formats/inspect';

const SAMPLE = readFileSync('fixtures/samples/office-netlog.json', 'utf8');
const { constants } = JSON.parse(SAMPLE);
const read = async (text) => readNetLog(await openCapture(new File([text], 'log.json'), 'netlog'));
const inspect = async (text) => (await inspectFile('log.json', new Blob([text]))).summary.json;
const logOf = (...events) => read(JSON.stringify({ constants, events }));
const event = (name, phase, params?, type = 'URL_REQUEST', id = 1) => ({
  type: constants.logEventTypes[name] ?? name,
  phase,
  params,
  time: '5',
  source: { id, type: constants.logSourceType[type] ?? type },
});
const outcomes = (rows) =>
  rows.map(({ name, detail, error, result }) => [name, detail, error || result]);

test('inspect counts the requests, the unfinished and the errors by name', async () => {
  expect(await inspect(SAMPLE)).toMatchObject({
    format: 'netlog',
    events: JSON.parse(SAMPLE).events.length,
    requests: 11,
    unfinished: 1,
    truncated: false,
    began: '2026-04-09T10:00:00.000Z',
    notes: [],
    errors: {
      ERR_CERT_AUTHORITY_INVALID: 1,
      ERR_CONNECTION_REFUSED: 1,
      ERR_NAME_NOT_RESOLVED: 1,
      ERR_TUNNEL_CONNECTION_FAILED: 1,
    },
  });
});

test('the sample has its requests, lookups, sockets and proxy', async () => {
  const { lists, settings } = overviewOf(await read(SAMPLE));
  expect(lists.requests.slice(0, 2).map(({ result, bytes }) => [result, bytes])).toEqual([
    ['302 → 200', 18_420],
    ['From the cache', 9210],
  ]);
  expect(lists.requests.at(-1)).toMatchObject({ unfinished: true, start: 1460, time: 140 });
  expect(outcomes(lists.lookups).slice(0, 5)).toEqual([
    ['intranet.fernbrook.example', '192.0.2.20', 'From DNS'],
    ['proxy.fernbrook.example', '192.0.2.8', 'From DNS'],
    ['payroll.fernbrok.example', '', 'ERR_NAME_NOT_RESOLVED'],
    ['reports.fernbrook.example', '192.0.2.31', 'From DNS'],
    ['proxy.fernbrook.example', '192.0.2.8', 'From the cache'],
  ]);
  expect(outcomes(lists.sockets)[1]).toEqual([
    'https://fonts.typecase.example',
    '192.0.2.8:8080',
    'TLS 1.3, http/1.1',
  ]);
  expect(new Set(lists.routes.map(({ result }) => result))).toEqual(
    new Set(['', 'Direct', 'proxy.fernbrook.example:8080']),
  );
  expect(settings.proxy).toEqual([['pac_url', 'http://wpad.fernbrook.example/proxy.pac']]);
  expect(settings.dns).toContainEqual(['secure_dns_mode', 'Off (0)']);
});

test("every number is read by the file's own constants", async () => {
  const file = JSON.parse(SAMPLE);
  for (const table of ['logEventTypes', 'logSourceType', 'logEventPhase'])
    for (const name of Object.keys(file.constants[table])) file.constants[table][name] += 7;
  for (const { params } of file.events)
    if (params?.source_dependency) params.source_dependency.type += 7;
  for (const each of file.events)
    [each.type, each.phase, each.source.type] = [
      each.type + 7,
      each.phase + 7,
      each.source.type + 7,
    ];
  expect(await inspect(JSON.stringify(file))).toEqual(await inspect(SAMPLE));
});

test('what the constants lack is shown raw, and an odd item is left out', async () => {
  const log = await logOf(
    event('REQUEST_ALIVE', 1, { load_flags: 4099 }),
    null,
    event(9999, 0, { source_dependency: { id: 8, type: 77 } }),
    event('REQUEST_ALIVE', 2, { net_error: -9876 }),
  );
  expect(detailOf(log, '1:1', 9).steps).toMatchObject([
    {
      params: [
        ['load_flags', 'BYPASS_CACHE | VALIDATE_CACHE | 4096 (4099)'],
        ['net_error', '-9876'],
      ],
    },
    { name: 'Event type 9999', links: [{ key: undefined, title: 'Source type 77 8' }] },
  ]);
  expect([overviewOf(log).errors[0].name, log.events, log.notes.length]).toEqual(['-9876', 3, 2]);
});

test('spans nest, and may overlap, lack a begin or never end', async () => {
  const log = await logOf(
    event('SSL_CONNECT', 2),
    event('CONNECT_JOB', 1),
    event('TCP_CONNECT', 1),
    event('CONNECT_JOB', 2),
    event('SOCKET_ALIVE', 1),
    event('TCP_CONNECT', 2),
  );
  expect(
    detailOf(log, '1:1', 9).steps.map(({ name, depth, neverEnds }) => [name, depth, neverEnds]),
  ).toEqual([
    ['SSL_CONNECT', 0, false],
    ['CONNECT_JOB', 0, false],
    ['TCP_CONNECT', 1, false],
    ['SOCKET_ALIVE', 1, true],
  ]);
  expect(detailOf(log, '1:1', 3).moreSteps).toBe(1);
});

test('a request that recovers from an error has not failed, though a search finds the error', async () => {
  const log = await logOf(
    event('REQUEST_ALIVE', 1),
    event('URL_REQUEST_START_JOB', 2, { net_error: -102 }),
    event('REQUEST_ALIVE', 2),
  );
  expect([overviewOf(log).errors, [...search(log, 'refused')]]).toEqual([[], ['1:1']]);
});

test('a connect job that logs only the steps of its lookup is a lookup too', async () => {
  const job = (name, params) => event(name, 0, params, 'SSL_CONNECT_JOB');
  const log = await logOf(
    job('SOCKET_POOL_CONNECT_JOB_CREATED', { group_id: 'pm/https://a.example:444 <null>' }),
    job('HOST_RESOLVER_MANAGER_CACHE_HIT', {
      results: { addresses: ['[2001:db8::1]:443', '192.0.2.1'], expiration: '13400000000' },
    }),
  );
  expect(outcomes(overviewOf(log).lists.lookups)).toEqual([
    ['a.example', '2001:db8::1, 192.0.2.1', 'From the cache'],
  ]);
});

test("a proxy's lookup is not the destination's, and the estimator's peek is none", async () => {
  const job = (name, params?) => event(name, 0, params, 'SSL_CONNECT_JOB');
  const events = [
    job('CONNECT_JOB', { group_id: 'https://a.example' }),
    job(900),
    job('HOST_RESOLVER_MANAGER_CACHE_HIT'),
    event('HOST_RESOLVER_MANAGER_REQUEST', 1, { host: 'b.example' }, 31, 2),
  ];
  const file = { constants: structuredClone(constants), events };
  file.constants.logEventTypes.HTTP_PROXY_CONNECT_JOB_CONNECT = 900;
  file.constants.logSourceType.NETWORK_QUALITY_ESTIMATOR = 31;
  const { lookups } = overviewOf(await read(JSON.stringify(file))).lists;
  expect(lookups.map(({ name }) => name)).toEqual(['The proxy for a.example']);
});

test('a file that is cut off before its first event opens with a note', async () => {
  expect(await inspect(SAMPLE.slice(0, SAMPLE.indexOf('"events"') + 20))).toMatchObject({
    events: 0,
    truncated: true,
    notes: [expect.stringContaining('cut off'), 'The file has no events.'],
  });
});

test('wherever the events are cut, the whole ones are kept', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: SAMPLE.indexOf('"events"'), max: SAMPLE.indexOf('"polledData"') }),
      async (end) => {
        const text = SAMPLE.slice(0, end);
        expect(await inspect(text)).toMatchObject({
          truncated: true,
          events: text.match(/"time":"\d+","type":\d+\}/g)?.length ?? 0,
        });
      },
    ),
    { seed: 8, numRuns: 40 },
  ));

test('any value in any field of an event leaves the others whole', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(300),
      fc.constantFrom(
        'type',
        'phase',
        'time',
        'params',
        'id',
        'net_error',
        'headers',
        'results',
        'source_dependency',
      ),
      fc.jsonValue(),
      async (index, field, value) => {
        const file = JSON.parse(SAMPLE);
        const odd = file.events[index];
        (field === 'id' ? odd.source : field in odd ? odd : (odd.params ??= {}))[field] = value;
        const log = await read(JSON.stringify(file));
        const { events, lists } = overviewOf(log);
        expect(events).toBe(file.events.length);
        expect(
          lists.sources.every(
            ({ key, start, time }) => start + time >= 0 && detailOf(log, key, 1).steps.length === 1,
          ),
        ).toBe(true);
      },
    ),
    { seed: 8, numRuns: 60 },
  ));

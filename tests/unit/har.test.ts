import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../src/core/errors';
import { openCapture } from '../../src/formats/capture';
import { detailOf } from '../../src/formats/har/detail';
import { findingsOf } from '../../src/formats/har/findings';
import { readHar } from '../../src/formats/har/read';
import { redactHar, secretsIn } from '../../src/formats/har/redact';
import { entry, har } from '../support/har';

const open = (content, name = 'a.har') => openCapture(new File([content], name), 'har');
const read = (json) => readHar({ json, truncated: false });
const SEEDED = { seed: 8, numRuns: 150 };

describe('reading', () => {
  test('rows are timed from the earliest entry, and a phase that is absent, null or -1 adds nothing', () => {
    const json = har(
      entry('https://A.example:8443/', {
        startedDateTime: '2030-04-09T12:00:01.500000+02:00',
        time: null,
        timings: { dns: -1, connect: null, wait: 7, receive: '3' },
      }),
      entry('/relative', { time: 50, timings: { connect: 40, ssl: 30, wait: 10 }, pageref: 'p' }),
      entry('data:,x', {
        startedDateTime: '',
        time: 80,
        timings: { connect: 40, ssl: 30, wait: 10 },
      }),
      null,
    );
    json.log.pages = [{ id: 'p', startedDateTime: '', pageTimings: { onLoad: -1 } }];
    const { rows, pages, notes } = read(json);
    expect(rows.map(({ host, start, time }) => [host, start, time])).toEqual([
      ['a.example', 1500, 10],
      ['', 0, 50],
      ['', 0, 80],
    ]);
    expect([pages, notes.length]).toEqual([[{ id: 'p', title: 'p', start: 0 }], 2]);
  });

  test('cookies may be an object, a body in another file is not included, and messages are listed', () => {
    const detail = detailOf(
      entry('wss://a.example/?q=1', {
        request: { httpVersion: 7, cookies: { sid: 'x' } },
        response: { content: { _file: '../../etc/passwd' } },
        _webSocketMessages: [{ type: 'send', time: 5, opcode: 1, data: 'hi' }],
      }),
    );
    expect(detail).toMatchObject({
      query: [['q', '1']],
      request: { cookies: [['sid', 'x']] },
      messages: [{ sent: true, data: 'hi' }],
    });
    expect(detail.response.body).toEqual({
      mediaType: '',
      note: expect.stringContaining('not included'),
    });
  });

  test('a redirect chain follows relative locations, and a loop ends', () => {
    const to = (url, location) =>
      entry(url, { response: { status: 302, headers: [{ name: 'Location', value: location }] } });
    const json = har(
      to('https://a.example/1', '/2#x'),
      entry('https://a.example/other'),
      to('https://a.example/2', '1'),
      to('https://a.example/1', '/2'),
    );
    expect(findingsOf(read(json)).redirects).toEqual([[0, 2, 3]]);
  });

  const whole = JSON.stringify(
    har(...['a', 'é"]}', '\\'].map((path) => entry(`https://a.example/${path}`))),
    null,
    1,
  );

  test.each([
    ['a BOM and CRLF', `\uFEFF${whole.replaceAll('\n', '\r\n')}`, 'a.har'],
    ['gzip under any name', gzipSync(whole), 'a.txt'],
    ['plain JSON named .gz', whole, 'a.har.gz'],
  ])('%s', async (_name, content, name) => {
    expect(await open(content, name)).toMatchObject({ json: JSON.parse(whole), truncated: false });
  });

  test('cut anywhere in its entries, it keeps exactly those that were whole', async () => {
    const all = JSON.parse(whole).log.entries;
    for (let end = whole.indexOf('[') + 1; end < whole.length; end += 1) {
      const kept = whole.slice(0, end).split('\n   }').length - 1;
      const capture = await open(whole.slice(0, end));
      expect([capture.truncated, capture.json.log.entries]).toEqual([true, all.slice(0, kept)]);
    }
  });

  test('a gzip file that is cut off opens with what it has', async () => {
    const packed = gzipSync(
      JSON.stringify(
        har(
          ...Array.from({ length: 20_000 }, (_, index) =>
            entry(`https://a.example/${index * 7919}`),
          ),
        ),
      ),
    );
    const { rows, notes } = readHar(await open(packed.subarray(0, packed.length / 2)));
    expect([rows.length > 5000, notes]).toEqual([true, [expect.stringContaining('cut off')]]);
  });

  test.each([
    ['', 'it is empty'],
    ['PK\x03\x04', 'a ZIP archive'],
    ['<!doctype html>', 'a web page'],
    ['{"a":1}', 'some other JSON'],
    ['{"constants":{}}', 'a NetLog'],
    ['-----BEGIN CERTIFICATE-----', 'a certificate'],
    [Buffer.from('\uFEFF{}', 'utf16le'), 'UTF-16'],
    ['{"log":{"entries":[{]}}', 'not valid JSON'],
    [Buffer.of(0x1f, 0x8b, 1, 2, 3), 'damaged gzip'],
  ])('the wrong file %# is named', (content, reason) =>
    expect(open(content)).rejects.toThrow(reason),
  );

  test('past the limit once decompressed, it is refused', async () => {
    const member = gzipSync(Buffer.alloc(301_000_000, ' '), { level: 1 });
    await expect(open(member)).rejects.toThrow('larger than 300 MB once decompressed');
  });

  test('anything in any field gives finite rows, and any bytes a capture or a clear refusal', async () => {
    const any = fc.jsonValue({ maxDepth: 2 });
    const some = (fields) =>
      fc.oneof(any, fc.record(Object.fromEntries(Object.entries(fields)), { requiredKeys: [] }));
    const side = some({
      url: any,
      status: any,
      headers: any,
      cookies: any,
      redirectURL: any,
      content: some({ text: any, size: any, encoding: fc.constant('base64') }),
    });
    fc.assert(
      fc.property(
        fc.array(
          some({
            startedDateTime: any,
            time: any,
            request: side,
            response: side,
            timings: some({ ssl: any, wait: any }),
            _webSocketMessages: any,
          }),
        ),
        (entries) => {
          const found = read(har(...entries));
          findingsOf(found);
          found.entries.forEach(detailOf);
          expect(
            found.rows.flatMap(({ start, time, bytes }) => [start, time, bytes]).some(Number.isNaN),
          ).toBe(false);
          expect(read(JSON.parse(redactHar(har(...entries)).text)).rows).toHaveLength(
            found.rows.length,
          );
        },
      ),
      SEEDED,
    );
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length), fc.string(), (at, noise) =>
        open(whole.slice(0, at) + noise + whole.slice(at + 3))
          .then(readHar)
          .then(
            () => true,
            (error) => error instanceof UserError,
          ),
      ),
      SEEDED,
    );
  });
});

describe('redacting', () => {
  const S = 'hunterxtwo';
  const header = (name, value) => ({ request: { headers: [{ name, value }] } });
  const url = (address) => ({ request: { url: address } });
  const body = (text, more) => ({ response: { content: { text, ...more } } });
  const quoted = JSON.stringify;

  test.each(
    Object.entries({
      cookie: header('Cookie', `a=1; b=${S}==`),
      'joined set-cookies': header(
        'set-cookie',
        `a=1; Expires=Wed, 01 Jan 2031\nb=1; Path=/, c=${S}`,
      ),
      'cookie list': { request: { cookies: [{ name: 'b', value: S }] } },
      'cookie object': { request: { cookies: { b: S } } },
      authorization: header('Proxy-Authorization', `Basic ${S}`),
      'key header': header('X-Api-Key', S),
      'HTTP/2 path': header(':path', `/a?access_token=${S}`),
      referer: header('Referer', `https://a.example/cb#id_token=${S}&x=1`),
      'user info': url(`https://me:${S}@a.example/`),
      'sign-in code': url(`https://a.example/?code=${S}`),
      'URL in a URL': url(
        `https://a.example/?next=${encodeURIComponent(`https://b.example/?x=1&sig=${S}`)}`,
      ),
      'path parameter': url(`https://a.example/a;jsessionid=${S}`),
      'query list': { request: { queryString: [{ name: 'key', value: S }] } },
      form: body(`user%5Bpassword%5D=${S}&x=1`),
      multipart: body(
        `--b\r\nContent-Disposition: form-data; name="password"\r\n\r\n${S}\r\n--b--`,
      ),
      'JSON in a JSON string': body(
        quoted({ data: quoted({ deeper: quoted({ refreshToken: S }) }) }),
      ),
      'guarded JSON': body(`)]}'\n${quoted({ credentials: { id: S } })}`),
      'cut-off JSON': body(`{"a":"{\\"client_secret\\":\\"${S}\\"`),
      script: body(`window.config = { apiKey: '${S}' };`),
      page: body(`<input value="${S}" type="hidden" name="SAMLResponse">`),
      XML: body(`<wsse:Password Type="text">${S}</wsse:Password>`),
      JWT: body(`see eyJhbGciOiJub25lIn0.eyJzdWIiOiIxIn0.${S}`),
      'socket message': {
        _webSocketMessages: [{ opcode: 1, data: `42["auth",${quoted({ token: S })}]` }],
      },
      'raw headers': { _headers: { request: [`cookie: b=${S}`] } },
    }),
  )('%s', (_name, parts) => {
    const dirty = entry('https://a.example/', parts);
    const { text } = redactHar(har(dirty));
    expect([
      text.includes(S),
      secretsIn(dirty).length > 0,
      secretsIn(JSON.parse(text).log.entries[0]),
    ]).toEqual([false, true, []]);
  });

  test('a body still parses, in base64 too, and a secret goes from where nothing names it', () => {
    const text = quoted({ data: quoted({ token: 'k3y9z8x7w6', town: 'Zürich' }) });
    const json = har(
      entry(
        'https://a.example/files/k3y9z8x7w6/a',
        body(Buffer.from(text).toString('base64'), { encoding: 'base64' }),
      ),
      entry('/', body('/w==', { encoding: 'base64' })),
    );
    const [first, binary] = JSON.parse(redactHar(json).text).log.entries;
    expect(
      JSON.parse(JSON.parse(Buffer.from(first.response.content.text, 'base64').toString()).data),
    ).toEqual({ token: 'REDACTED', town: 'Zürich' });
    expect([first.request.url, binary.response.content.text]).toEqual([
      'https://a.example/files/REDACTED/a',
      '',
    ]);
  });

  test('what is no secret is left as it was', () => {
    const json = har(
      entry('https://a.example/author?page=2', {
        ...header('Access-Control-Allow-Credentials', 'true'),
        ...body(
          '{ "author": "Dana", "token_type": "Bearer", "code": 7, "id": 12345678901234567890 }',
        ),
      }),
    );
    expect(redactHar(json)).toEqual({ text: quoted(json), removed: 0 });
  });
});

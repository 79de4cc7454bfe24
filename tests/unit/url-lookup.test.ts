import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../src/core/errors';
import { defang, readAddress } from '../../src/formats/url/address';
import { decide, rulesOf } from '../../src/formats/url/decide';
import { registrableDomain } from '../../src/formats/url/domain';
import { parseFilter } from '../../src/formats/url/filter';
import { listFileText, readLists } from '../../src/formats/url/lists';
import { readBrands } from '../../src/formats/url/lookalikes';
import { warningsOf } from '../../src/formats/url/warnings';

const { brands } = readBrands('northwind.example, https://www.kilo.example/');
const titles = (typed) => warningsOf(readAddress(typed), brands).map(([, title]) => title);
const ruling = (url, block, allow = []) => decide(new URL(url), rulesOf({ block, allow }));

test.each([
  ['Shop.Northwind.CO.UK.', 'northwind.co.uk'],
  ['a.team.github.io', 'team.github.io'],
  ['www.bücher.example', 'bücher.example'],
  ['co.uk', null],
  ['.northwind.example', null],
  ['localhost', null],
  ['203.0.113.7', null],
  ['[::1]', null],
  ['', null],
  [null, null],
])('the registrable domain of %s is %s', (host, domain) =>
  expect(registrableDomain(host)).toBe(domain),
);

test.each([
  ['hXXps[://]a[.]example/x', 'https://a.example/x'],
  ['<hxxp://a(dot)example[:]81>', 'http://a.example:81/'],
  ['a [.] example', 'https://a.example/'],
  ['localhost:8080/x', 'https://localhost:8080/x'],
  ['ada:pw@a.example', 'https://ada:pw@a.example/'],
  ['mailto:ada[at]a[.]example', 'mailto:ada@a.example'],
])('%s is read as %s', (typed, href) => expect(readAddress(typed).url.href).toBe(href));

test.each([
  'https://',
  'two words',
  '/only/a/path',
  'http://a.example:70000',
  'http://1.2.3.4.5',
  'a'.repeat(32_001),
])('what is no address is refused (%#)', (typed) =>
  expect(() => readAddress(typed)).toThrow(UserError),
);

test.each([
  ['https://www.northwind.example/a?next=https://northwind.example/', []],
  ['https://kilometre.example', []],
  ['https://bücher.example', ['Punycode']],
  ['https://日本語のサイトabc.example', ['Punycode']],
  ['https://сахар.рф', ['Punycode']],
  ['https://сахар.example', ['Confusable letters', 'Punycode']],
  [
    'https://xn--nrthwind-nbh.example',
    ['Mixed scripts', 'Confusable letters', 'Lookalike domain', 'Punycode'],
  ],
  ['https://nörthwind.example', ['Lookalike domain', 'Punycode']],
  ['https://n0rthvv1nd.example', ['Lookalike domain']],
  ['https://nortwhind.example', ['Lookalike domain']],
  ['https://northwind.test', ['Brand under another ending']],
  ['https://kilo-login.example', ['Brand in a longer name']],
  ['https://northwind.other.example', ['Brand in a subdomain']],
  ['https://bank.com.other.example', ['A domain in a subdomain']],
  ['https://bank.example%2Flogin@other.example', ['A decoy before the @']],
  ['https://ada:pw@a.example', ['Credentials in the address']],
  ['https://a.example\\@other.example', ['Backslash']],
  ['https://%61.example', ['The host is rewritten']],
  ['https://a.example/%E2%80%AEfdp.exe', ['Hidden characters']],
  ['https://a.example/?to=//other.example', ['Another address inside']],
  ['https://203.0.113.7', ['IP address']],
  ['https://team.github.io', ['Shared hosting']],
  ['javascript:void(0)', ['Content, not a place']],
])('%s warns of %j', (typed, expected) => expect(titles(typed)).toEqual(expected));

test.each([
  ['2130706433', 'as one number'],
  ['0x7f.0.0.1', 'in hexadecimal'],
  ['0177.1', 'with parts left out and in octal'],
  ['[::ffff:127.0.0.1]', 'as IPv6'],
])('%s is the loopback address, written %s', (host, form) =>
  expect(warningsOf(readAddress(`https://${host}/`), []).map(([, , detail]) => detail)).toEqual([
    `${host} is 127.0.0.1, written ${form}.`,
    'It leads to this computer.',
  ]),
);

test.each([
  ['a.example', 'http://x.y.A.example.:81/z', true],
  ['a.example', 'https://nota.example/', false],
  ['.a.example', 'https://www.a.example/', false],
  ['.a.example', 'https://a.example/', true],
  ['HTTPS://u:p@A.example./#x', 'https://a.example/', true],
  ['https://a.example', 'http://a.example/', false],
  ['a.example:443', 'https://a.example/', true],
  ['*:8080', 'https://a.example/', false],
  ['a.example/doc', 'https://a.example/documents', true],
  ['a.example/doc', 'https://a.example/Doc', false],
  ['a.example/*', 'https://a.example/x', false],
  ['*.a.example', 'https://x.a.example/', false],
  ['*?b=2&a=1*', 'https://a.example/?a=10&c&b=2', true],
  ['*?a', 'https://a.example/?a=1', false],
  ['203.0.113.7', 'http://0xcb.0.28935/', true],
  ['[::1]:81', 'http://[0::1]:81/', true],
  ['file:///etc', 'file:///etc/hosts', true],
  ['custom:*', 'custom:app', true],
  ['custom://app', 'custom://app', false],
  ['chrome://settings', 'chrome://settings/privacy', true],
  ['view-source:*', 'view-source:https://a.example/', true],
  ['a.example', 'view-source:https://a.example/', true],
  ['*', 'chrome-extension://abc/page.html', false],
  ['chrome-extension://*', 'chrome-extension://abc/page.html', true],
  ['*', 'blob:https://a.example/1', false],
])('the rule %s against %s blocks: %s', (rule, url, blocked) =>
  expect(ruling(url, [rule]).blocked).toBe(blocked),
);

test.each([
  ['*', 'example', false, 'weakest'],
  ['.www.a.example', 'www.a.example/docs', true, 'exact host'],
  ['www.a.example', 'a.example/docs', true, 'longer host'],
  ['a.example/docs', 'a.example/d?v=1', true, 'longer path'],
  ['a.example?v=1', 'a.example', true, 'more query'],
  ['https://a.example:443', 'a.example', false, 'tie'],
])('blocking %s and allowing %s blocks: %s (%s)', (block, allow, blocked, why) =>
  expect(ruling('https://www.a.example/docs?v=1', [block], [allow])).toMatchObject({
    blocked,
    rule: { text: blocked ? block : allow },
    why: expect.stringContaining(why),
  }),
);

test('an allowed parameter lets no second value ride along', () => {
  expect(
    ['v=1', 'v=2&v=1'].map(
      (query) => ruling(`https://a.example/?${query}`, ['*'], ['*?v=1']).blocked,
    ),
  ).toEqual([false, true]);
});

test('only the first thousand rules count', () => {
  const block = Array.from({ length: 1002 }, (_, index) => `h${index + 1}.example`);
  expect([1000, 1001].map((n) => ruling(`https://h${n}.example`, block).blocked)).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['*.a.example', 'Write a.example'],
  ['bücher.example', 'Write xn--bcher-kva.example'],
  ['a.example:0', 'port'],
  ['*://a.example', 'scheme'],
  ['10.0.0.0/8', 'range'],
  ['http://', 'no host'],
  ['a b', 'not a host'],
])('the rule %s is explained', (rule, words) => expect(parseFilter(rule).problem).toContain(words));

test('lists come as lines, an array, a policy or an export, and other files are refused', async () => {
  const read = (text) => readLists(text, 'x', 'allow');
  expect(read('[::1]\r\n\r\n b ').lists).toEqual({ allow: ['[::1]', 'b'] });
  expect(read('["a", 7]')).toEqual({ lists: { allow: ['a'] }, skipped: 1 });
  expect(read('{"URLBlocklist":["a"]}').lists).toEqual({ block: ['a'], allow: [] });
  expect(
    read('{"policyValues":{"chrome":{"policies":{"URLAllowlist":{"value":["a"]}}}}}').lists.allow,
  ).toEqual(['a']);
  for (const bad of ['{"log":{}}', '{"URLBlocklist":"a"}', '{"URLBlocklist":["a', '<?xml'])
    expect(() => read(bad)).toThrow(UserError);
  expect(await listFileText('x', new Blob([Buffer.from('\uFEFFa', 'utf16le')]))).toBe('a');
  await expect(listFileText('x', new Blob([new Uint8Array(2_000_001)]))).rejects.toThrow('2 MB');
});

test('any text is read or refused, and a defanged address reads back the same', () => {
  const piece = fc.constantFrom(
    'https://',
    'a',
    '.',
    'xn--',
    'о',
    '@',
    ':',
    '/',
    '\\',
    '%',
    '*',
    '?',
    '0x7f',
    '[',
    ']',
    '\u202e',
    'view-source:',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece }), fc.string({ unit: piece }), (typed, rule) => {
      try {
        const address = readAddress(typed);
        warningsOf(address, brands);
        expect(decide(address.url, rulesOf({ block: [rule], allow: [rule] })).blocked).toBe(false);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
  fc.assert(
    fc.property(fc.webUrl(), (href) => {
      expect(readAddress(defang(new URL(href))).url.host).toBe(new URL(href).host);
    }),
    { seed: 1 },
  );
});

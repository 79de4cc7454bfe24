import { expect, test } from 'vitest';
import { faviconFrom, logoFrom } from '../../src/services/pictures';
import { apiAt } from '../support/accounts';
import { workspace } from '../support/cli';
import { FLAGS, svg } from '../support/logos';

test('a brand is added, replaced, given a new key and removed, and a running server follows', async () => {
  const space = workspace({ 'light.svg': FLAGS.mm, 'dark.svg': FLAGS.use });
  const { url } = await space.serve();
  const brands = (...args) => space.run('admin', 'brands', ...args, '--json');
  const fetched = async (apiKey) => (await apiAt(url)('POST /branding', '', { apiKey })).json;

  const { json: added } = await brands('add', 'Northwind', ' Health', '--logo-light', 'light.svg');
  expect(added).toEqual({ name: 'Northwind Health', key: expect.stringMatching(/^[\da-f]{32}$/) });
  const [again, link, typo] = await Promise.all([
    brands('add', 'northwind health'),
    space.run('link', '/secdemo', '--customer', 'NORTHWIND HEALTH'),
    space.run('link', '/secdemo', '--customer', 'Northwind Helth'),
  ]);
  expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining('--replace') });
  const [address, ownKey] = link.stdout.trim().split('?key=');
  expect([address, ownKey === added.key]).toEqual([`${url}/secdemo`, false]);
  await expect.poll(() => fetched(ownKey)).toMatchObject({ companyName: added.name });
  expect(typo).toMatchObject({ status: 2, stderr: expect.stringContaining('Northwind Health') });

  expect((await brands('add', added.name, '--logo-dark', 'dark.svg', '--replace')).json).toEqual(
    added,
  );
  const { json: rotated } = await brands('rotate-key', 'northwind health');
  await expect
    .poll(() => fetched(rotated.key))
    .toEqual({
      companyName: added.name,
      logoSvgLight: FLAGS.mm,
      logoSvgDark: FLAGS.use,
      faviconDataUrl: null,
    });
  for (const key of [added.key, ownKey])
    expect(await fetched(key)).toMatchObject({ success: false });
  expect((await brands('list')).json).toEqual({
    brands: [{ ...rotated, pictures: ['logo-light', 'logo-dark'] }],
  });

  await brands('remove', added.name);
  await expect.poll(() => fetched(rotated.key)).toMatchObject({ success: false });
});

test('a missing, oversized or malformed file, a folder and an empty name are refused, and nothing is stored', async () => {
  const space = workspace({ 'big.svg': svg(' '.repeat(2_000_000)), 'bad.svg': svg('\n<g>') });
  const cases = [
    [['Acme', '--logo-light', 'none.svg'], /none\.svg cannot be read/],
    [['Acme', '--logo-dark', 'big.svg'], /big\.svg is too large.*2 MB/],
    [['Acme', '--favicon', 'bad.svg'], /bad\.svg:2:\d+: .*not a well-formed SVG/],
    [['Acme', '--logo-light', '.'], /is not a file/],
    [[' '], /name needs 1 to 120/],
  ];
  expect(
    await Promise.all(cases.map(([args]) => space.run('admin', 'brands', 'add', ...args))),
  ).toMatchObject(cases.map(([, words]) => ({ status: 2, stderr: expect.stringMatching(words) })));
  expect((await space.run('admin', 'brands', 'list', '--json')).json).toEqual({ brands: [] });
});

test.each([
  ['an empty file', '', 'is not an SVG, PNG or JPEG'],
  ['a web page', '<html><body><svg/></body></html>', 'is not an SVG, PNG or JPEG'],
  ['a PDF', '%PDF-1.4\n<< /Type /Catalog >>', 'is not an SVG, PNG or JPEG'],
  ['a GIF', 'GIF89a\x01\x00\x01\x00\x00\x00\x00;', 'is not an SVG, PNG or JPEG'],
  ['another namespace', '<svg xmlns="urn:other" viewBox="0 0 1 1"/>', 'is not an SVG, PNG or JPEG'],
  ['half an SVG', FLAGS.mm.slice(0, -20), 'not a well-formed SVG'],
  ['an SVG with no size', svg('<g/>', 'width="100%" height="100%"'), 'cannot be scaled'],
  ['an SVG that links to a file', svg('<image href="photo.png"/>'), 'links to photo.png'],
  ['UTF-16', Buffer.from(`\uFEFF${FLAGS.mm}`, 'utf16le'), 'is not UTF-8'],
])('%s is no logo and no favicon', (_kind, content, words) => {
  for (const convert of [logoFrom, faviconFrom])
    expect(() => convert({ name: 'logo', bytes: Buffer.from(content) })).toThrow(words);
});

test('admin settings shows and changes the browser name and the IP cache', async () => {
  const space = workspace();
  const settings = (...args) => space.run('admin', 'settings', ...args, '--json');
  expect(
    await Promise.all([settings('--ip-cache', '0'), settings('--browser-name', ' ')]),
  ).toMatchObject([{ json: { browserName: 'Secure Browser', ipCacheMinutes: 0 } }, { status: 2 }]);
  expect((await settings('--browser-name', 'Harbor  Browser')).json).toEqual({
    browserName: 'Harbor Browser',
    ipCacheMinutes: 0,
    logRetentionDays: 3650,
  });
});

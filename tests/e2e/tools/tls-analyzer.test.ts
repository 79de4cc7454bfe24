import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { visitor } from '../../support/browser';
import { button } from '../../support/frame';
import { listening, mockApi, portalFor, tlsServer, unlock } from '../../support/outward';
import { chooseFile, downloaded, expectWellMade, openTool } from '../../support/tools';

const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), 'utf8');
const shows = (page, text) => page.getByText(text).first().waitFor();

test('a file is checked against a host, put in order, and named when it is of another kind', async () => {
  const { page, faults } = await openTool('tls-analyzer');
  await button(page, 'Try a sample').click();
  await shows(page, 'All checks passed');
  for (const [host, text] of [
    ['a.b.shop.larkfield.example', 'Does not cover'],
    ['no such', 'is not a host name'],
    ['bücher.example', 'Covers xn--bcher-kva.example'],
  ]) {
    await page.getByLabel('Host name', { exact: true }).fill(host);
    await button(page, 'Check name').click();
    await shows(page, text);
  }
  await expectWellMade(page);

  const chain = fixture('certificates/valid-chain.pem');
  const shuffled = chain
    .split(/(?<=END CERTIFICATE-----\n)/)
    .toReversed()
    .join('');
  await chooseFile(
    page,
    'mixed.gz',
    gzipSync(shuffled + fixture('certificates/weak-self-signed.pem')),
  );
  await shows(page, 'outside this chain');
  await page.getByLabel('Start from').selectOption({ index: 3 });
  await shows(page, 'key is too weak');
  await page.getByLabel('Start from').selectOption({ index: 2 });
  await shows(page, 'not in leaf-first order');
  expect((await downloaded(page, 'Save chain')).bytes.toString()).toBe(chain);
  await chooseFile(page, 'shop.har', fixture('samples/shop.har'));
  await shows(page, 'shop.har is not a certificate: it is a HAR file. Open it in the HAR Viewer.');
  expect(faults).toEqual([]);
});

test('the operator sees an inspected handshake, and a cancelled one hangs up', async () => {
  const [page, tls, silent, { toolUrl, operatorToken }] = await Promise.all([
    visitor({ reducedMotion: 'reduce' }),
    tlsServer({ issuer: 'mitmproxy' }),
    listening(createServer((socket) => socket.resume())),
    mockApi().then(portalFor),
  ]);
  await page.goto(toolUrl('tls-analyzer'));
  await button(page, 'Live handshake').click();
  const host = page.getByLabel('Host', { exact: true });
  expect([await host.inputValue(), await button(page, 'Connect').isDisabled()]).toEqual(['', true]);
  await unlock(page, 'guess');
  await shows(page, "not this server's operator token");
  await unlock(page, `"${operatorToken}",`);
  await host.fill(`127.0.0.1:${tls.port}`);
  await button(page, 'Connect').click();
  for (const text of [
    'Likely intercepted',
    'TLSv1.3',
    'Not trusted',
    'named for mitmproxy',
    'Covers 127.0.0.1',
  ])
    await shows(page, text);
  await expectWellMade(page);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    operatorToken,
  );

  await host.fill(`127.0.0.1:${silent.port}`);
  await button(page, 'Connect').click();
  await expect.poll(() => silent.connections).toBe(1);
  await button(page, 'Cancel').click();
  await expect.poll(() => silent.open.size).toBe(0);
});

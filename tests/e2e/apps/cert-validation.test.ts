import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openApp } from '../../support/apps';
import { button } from '../../support/frame';

const PATH = '/demo/cert-validation';
const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/certificates/${name}`, import.meta.url));
const shows = (page, text) =>
  page.getByRole('region', { name: 'Verdict' }).getByText(text).waitFor();

test('it opens on a sample, checks a host and a file, and reopens a recent check', async () => {
  const { page } = await openApp(PATH);
  await shows(page, 'All checks passed');
  expect(await page.getByRole('list', { name: 'Chain' }).innerText()).toMatch(
    /shop\.larkfield.*Issuing CA E2.*Root CA R1/s,
  );
  await page.getByLabel('Host name').fill('other.example');
  await button(page, 'Check').click();
  await shows(page, 'Does not cover other.example.');
  await page.getByLabel('Host name').fill('bücher.example');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'bundle.p7b', mimeType: '', buffer: fixture('valid-chain.p7b') });
  await shows(page, /bundle\.p7b.* 12 of 12 checks passed · xn--bcher-kva\.example/);
  await button(page, 'Weak and self-signed').click();
  await shows(page, 'The 1024-bit RSA key is too weak');
  await page.getByRole('button', { name: /for other\.example/ }).click();
  await shows(page, 'Does not cover other.example.');
});

test('a pasted key is neither shown nor stored, and a dropped request is named', async () => {
  const { page } = await openApp(PATH);
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  const [, secret] = key.split('\n');
  const box = page.getByLabel('Certificate text');
  await box.fill(key + fixture('expired-chain.pem'));
  expect(await box.inputValue()).not.toContain(secret);
  await button(page, 'Check').click();
  await shows(page, /Expired .* on 2024-04-01/);
  await shows(page, 'also holds a private key');
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(kept).toContain('payroll.larkfield.example');
  expect(kept).not.toContain(secret);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'shop.csr'));
    return transfer;
  }, fixture('request.csr').toString());
  await box.dispatchEvent('drop', { dataTransfer });
  await page.getByText('shop.csr is a certificate signing request (CSR)').waitFor();
  await shows(page, 'Not valid');
});

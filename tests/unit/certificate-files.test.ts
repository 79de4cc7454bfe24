import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkChain, readCertificates } from '../../src/formats/certificate';
import { digest } from '../../src/formats/certificate/digest';
import { inspectFile } from '../../src/formats/inspect';

const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/certificates/${name}`, import.meta.url));
const inspect = async (bytes) => (await inspectFile('input', new Blob([bytes]))).summary.json;

function withoutWebCrypto() {
  vi.stubGlobal('crypto', {});
  onTestFinished(() => void vi.unstubAllGlobals());
}

test('inspect reads a gzipped bundle, and gives names as plain strings', async () => {
  const json = await inspect(gzipSync(fixture('valid-chain.p7b')));
  expect(json).toMatchObject({ format: 'certificate', encoding: 'pkcs7-der' });
  expect(json.certificates[0]).toMatchObject({
    commonName: 'shop.larkfield.example',
    notAfter: '2055-01-15T00:00:00Z',
    altNames: [
      'shop.larkfield.example',
      '*.shop.larkfield.example',
      'xn--bcher-kva.example',
      '192.0.2.10',
      '2001:db8::10',
    ],
  });
});

test('inspect lists problems, and names what is no certificate', async () => {
  expect((await inspect(fixture('expired-chain.pem'))).problems).toMatchObject([
    { on: 'payroll.larkfield.example', check: 'Validity' },
  ]);
  await expect(inspect(fixture('request.csr'))).rejects.toThrow('signing request');
  await expect(inspect('%PDF-1.7')).rejects.toThrow('it is a PDF');
});

test('with no Web Crypto the rows are the same, and no signature passes', async () => {
  const rows = await readCertificates('input', fixture('valid-chain.pem'));
  withoutWebCrypto();
  expect(await readCertificates('input', fixture('valid-chain.pem'))).toEqual(rows);
  const { level, chain, notes } = await checkChain(rows, { now: new Date('2030-01-01') });
  expect([level, ...chain.map(({ signature }) => signature)]).toEqual([
    'warning',
    'unsupported',
    'unsupported',
    'unsupported',
  ]);
  expect(notes).toEqual([expect.stringContaining('plain HTTP')]);
});

test('the fallback hashes agree with OpenSSL', async () => {
  withoutWebCrypto();
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 130, size: 'max' }), async (bytes) => {
      for (const name of ['SHA-1', 'SHA-256'] as const)
        expect(Buffer.from(await digest(name, bytes)).toString('hex')).toBe(
          createHash(name.replace('-', '')).update(bytes).digest('hex'),
        );
    }),
    {
      seed: 1,
      numRuns: 200,
      examples: [0, 55, 56, 64].map((length): [Uint8Array<ArrayBuffer>] => [
        new Uint8Array(length),
      ]),
    },
  );
});

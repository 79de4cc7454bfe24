import { X509Certificate as NodeCertificate, generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../src/core/errors';
import {
  SIZE_LIMIT,
  checkChain,
  readCertificateFile,
  readCertificates,
  withoutPrivateKeys,
} from '../../src/formats/certificate';
import {
  BasicConstraintsExtension,
  SubjectAlternativeNameExtension,
  X509CertificateGenerator,
} from '../../src/formats/certificate/x509';

const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/certificates/${name}`, import.meta.url));
const CHAIN = fixture('valid-chain.pem').toString();
const [LEAF, ISSUER, ROOT] = CHAIN.split(/(?<=END CERTIFICATE-----\n)/);
const NAMES = ['shop.larkfield.example', 'Larkfield Issuing CA E2', 'Larkfield Root CA R1'];
const BUNDLE = fixture('valid-chain.p7b');
const NOW = new Date('2030-01-01T00:00:00Z');
const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const KEY = privateKey.export({ type: 'pkcs8', format: 'pem' });

const derOf = (pem) => Buffer.from(pem.replace(/-----.*/g, ''), 'base64');
const armoured = (label, der) =>
  `-----BEGIN ${label}-----\n${der.toString('base64')}\n-----END ${label}-----\n`;
const read = (input) => readCertificates('input', Buffer.from(input));
const check = async (input, options = {}) =>
  checkChain(await read(input), { now: NOW, ...options });
const faults = ({ chain }) =>
  chain.flatMap(({ findings }) =>
    findings.filter(({ level }) => level !== 'pass').map(({ level, text }) => `${level}: ${text}`),
  );

async function issue(
  subject,
  by,
  extensions = [],
  algorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' },
) {
  const keys = await crypto.subtle.generateKey(algorithm, false, ['sign', 'verify']);
  const certificate = await X509CertificateGenerator.create({
    subject,
    issuer: by?.subject ?? subject,
    notBefore: new Date('2020-01-01'),
    notAfter: new Date('2040-01-01'),
    publicKey: keys.publicKey,
    signingKey: (by?.keys ?? keys).privateKey,
    signingAlgorithm: algorithm,
    extensions,
  });
  return { subject, keys, pem: certificate.toString('pem') };
}
const ca = (pathLength?) => [new BasicConstraintsExtension(true, pathLength, true)];

test('a row has what OpenSSL reads, as plain JSON', async () => {
  const rows = await read(CHAIN);
  expect(JSON.parse(JSON.stringify(rows))).toEqual(rows);
  expect(rows.map(({ sha256, sha1 }) => [sha256, sha1])).toEqual(
    [LEAF, ISSUER, ROOT]
      .map((pem) => new NodeCertificate(pem))
      .map((each) => [each.fingerprint256, each.fingerprint]),
  );
  expect(rows).toMatchObject([
    {
      notAfter: '2055-01-15T00:00:00Z',
      keyAlgorithm: 'id-ecPublicKey',
      curve: 'P-256',
      isCa: false,
      keyUsages: ['Digital signature'],
      extendedKeyUsages: ['TLS server', 'TLS client'],
    },
    {
      keyBits: 384,
      isCa: true,
      pathLength: 0,
      signatureAlgorithm: 'RSA',
      signatureHash: 'SHA-384',
    },
    {
      keyAlgorithm: 'rsaEncryption',
      keyBits: 4096,
      keyUsages: ['Certificate signing', 'CRL signing'],
    },
  ]);
});

test.each([
  ['a BOM and CRLF', `\uFEFF${CHAIN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${CHAIN}`, 'utf16le')],
  ['text around the blocks', `0 s:CN=shop\n${LEAF}---\nnext\n${ISSUER}${ROOT}bye`],
  ['indentation', CHAIN.replace(/^/gm, '    ')],
  ['one line', CHAIN.replaceAll('\n', ' ')],
  ['a JSON string', JSON.stringify({ chain: CHAIN })],
  ['a lost END line', LEAF.replace(/-----END.*/, '') + ISSUER + ROOT],
  ['DER, one after another', Buffer.concat([LEAF, ISSUER, ROOT].map(derOf))],
  ['PKCS#7 in DER', BUNDLE],
  ['PKCS#7 in PEM', armoured('PKCS7', BUNDLE)],
  [
    'PKCS#7 of no stated length',
    Buffer.concat([Buffer.of(0x30, 0x80), BUNDLE.subarray(4), Buffer.of(0, 0)]),
  ],
  ['base64 with no markers', BUNDLE.toString('base64')],
])('reads %s', async (_name, input) => {
  expect((await read(input)).map(({ commonName }) => commonName)).toEqual(NAMES);
});

test('a damaged block and a private key are passed over, and the key is kept nowhere', async () => {
  const text = KEY + LEAF + ISSUER.replace(/\n.{64}/, '') + ROOT;
  const file = await readCertificateFile('input', Buffer.from(text));
  expect(file.certificates.map(({ commonName }) => commonName)).toEqual([NAMES[0], NAMES[2]]);
  expect(file.skipped).toEqual([
    'Certificate 2 of 3 is damaged, and was skipped.',
    'The file also holds a private key, which was ignored.',
  ]);
  expect(JSON.stringify(file) + withoutPrivateKeys(text)).not.toContain(KEY.split('\n')[1]);
  expect(withoutPrivateKeys(text)).toContain(LEAF);
});

test.each([
  ['is a private key', KEY],
  ['is a private key', derOf(KEY)],
  ['is a private key', privateKey.export({ type: 'sec1', format: 'der' })],
  [
    'is a private key',
    privateKey.export({ type: 'pkcs8', format: 'der', cipher: 'aes-128-cbc', passphrase: 'x' }),
  ],
  ['is a public key', publicKey.export({ type: 'spki', format: 'der' })],
  ['is a certificate signing request', fixture('request.csr')],
  ['is a certificate signing request', derOf(fixture('request.csr').toString())],
  ['is a PKCS#12 archive', fixture('no-key.p12')],
  ['is damaged or cut short', derOf(LEAF).subarray(0, 200)],
  ['holds no certificate', '{"hello": 1}'],
  ['is empty', ''],
  ['is over the limit of 1 MB', Buffer.alloc(SIZE_LIMIT.bytes + 1)],
  ['is over the limit of 500 certificates', LEAF.repeat(501)],
])('refusal %#: %s', async (message, input) => {
  await expect(read(input)).rejects.toThrow(`input ${message}`);
});

test('any order gives the same chain, without duplicates or strangers', async () => {
  for (const order of [
    [ROOT, ISSUER, LEAF],
    [ISSUER, LEAF, ROOT],
    [ROOT, LEAF, ISSUER],
  ]) {
    const report = await check(fixture('weak-self-signed.pem') + order.join('') + LEAF);
    expect(report.chain.map(({ role, signature }) => `${role} ${signature}`)).toEqual([
      'Leaf verified',
      'Intermediate verified',
      'Root verified',
    ]);
    expect(report.level).toBe('pass');
    expect(report.notes.join()).toMatch(/leaf-first.*1 duplicate.*printer\.larkfield/);
  }
});

test('validity includes both its ends, and warns in the last 30 days', async () => {
  const at = async (when) => faults(await check(CHAIN, { now: new Date(when) }));
  expect(await at('2023-01-14T23:59:59Z')).toEqual(['error: Not valid until 2023-01-15.']);
  expect(await at('2023-01-15T00:00:00Z')).toEqual([]);
  expect(await at('2055-01-15T00:00:00Z')).toEqual(['warning: Expires in less than a day.']);
  expect(await at('2055-01-17T00:00:01Z')).toEqual(['error: Expired 2 days ago, on 2055-01-15.']);
});

test('an altered certificate, a missing issuer and weak cryptography are each found', async () => {
  const altered = derOf(LEAF);
  altered.write('X', altered.indexOf('Outfitters'));
  expect(faults(await check(armoured('CERTIFICATE', altered) + ISSUER + ROOT))).toEqual([
    'error: The signature does not match the key of Larkfield Issuing CA E2.',
  ]);
  expect(faults(await check(LEAF + ROOT))).toEqual([
    'warning: The issuer, Larkfield Issuing CA E2, is missing, so the signature is not verified.',
  ]);
  expect(faults(await check(fixture('weak-self-signed.pem')))).toEqual([
    'warning: Self-signed: no authority vouches for it.',
    'error: Signed with SHA-1, a broken hash.',
    'error: The 1024-bit RSA key is too weak. Use 2048 bits or more.',
  ]);
});

test('an issuer must be a CA within its path length, and is told from its namesake by its key', async () => {
  const [root, namesake] = [
    await issue('CN=Root', undefined, ca(0)),
    await issue('CN=Root', undefined, ca()),
  ];
  const [plain, middle] = [await issue('CN=Plain', root), await issue('CN=Middle', root, ca())];
  const judge = async (...all) => faults(await check(all.map(({ pem }) => pem).join('\n')));
  expect(await judge(namesake, root, plain)).toEqual([]);
  expect(await judge(namesake, await issue('CN=Root', namesake, ca()))).toEqual([]);
  expect(await judge(namesake, plain)).toEqual([
    'error: The signature does not match the key of Root.',
  ]);
  expect(await judge(await issue('CN=Leaf', plain), plain)).toContain(
    'error: Not a CA, so it may not issue certificates.',
  );
  expect(await judge(await issue('CN=Leaf', middle), middle, root)).toEqual([
    'error: It allows 0 CAs below it, and this chain has 1.',
  ]);
});

test.each([
  { name: 'Ed25519' },
  {
    name: 'RSA-PSS',
    hash: 'SHA-256',
    saltLength: 32,
    modulusLength: 2048,
    publicExponent: Uint8Array.of(1, 0, 1),
  },
])('verifies $name', async (algorithm) => {
  const { chain } = await check((await issue('CN=Own', undefined, [], algorithm)).pem);
  expect(chain).toMatchObject([
    { signature: 'verified', certificate: { signatureAlgorithm: algorithm.name } },
  ]);
});

test.each([
  ['SHOP.Larkfield.example.', 'pass'],
  ['https://eu.shop.larkfield.example:8443/cart', 'pass'],
  ['a.eu.shop.larkfield.example', 'error'],
  ['larkfield.example', 'error'],
  ['myshop.larkfield.example', 'error'],
  ['bücher.example', 'pass'],
  ['192.0.2.10', 'pass'],
  ['192.0.2.1', 'error'],
  ['2001:DB8:0:0:0:0:0:10', 'pass'],
  ['[2001:db8::11]:443', 'error'],
])('the host %s gives %s', async (host, level) => {
  expect((await check(CHAIN, { host })).level).toBe(level);
});

test('loose wildcards, an address written as a name, and the common name cover nothing', async () => {
  const names = ['*.example', 'w*.a.example', 'b.*.example', '192.0.2.1'].map((value) => ({
    type: 'dns',
    value,
  }));
  const { pem } = await issue('CN=c.example', undefined, [
    new SubjectAlternativeNameExtension(names),
  ]);
  for (const host of ['c.example', 'www.a.example', 'b.a.example', '192.0.2.1'])
    expect(faults(await check(pem, { host }))).toContain(`error: Does not cover ${host}.`);
  for (const host of ['two words', '*.example', 'a..example'])
    await expect(check(pem, { host })).rejects.toThrow('is not a host name');
});

test('an empty subject goes by its alternative names, of every kind', async () => {
  const report = await check(fixture('empty-subject.pem') + ISSUER + ROOT, {
    host: 'mesh.larkfield.example',
  });
  const { commonName, altNames } = report.chain[0].certificate;
  expect([report.level, commonName, altNames.map(({ type }) => type)]).toEqual([
    'pass',
    null,
    ['dns', 'url', 'other'],
  ]);
});

test('mangled bytes give a report or a UserError', async () => {
  const sources = fc.constantFrom(derOf(LEAF), derOf(ROOT), BUNDLE, Buffer.from(LEAF + ISSUER));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      sources,
      edits,
      fc.option(fc.nat(2000), { freq: 2 }),
      async (source, changes, length) => {
        const bytes = Buffer.from(source);
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        const outcome = await check(
          bytes.subarray(0, length === null || length % 2 ? undefined : length),
          { host: NAMES[0] },
        ).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(UserError);
        else expect(outcome.chain.length).toBeGreaterThan(0);
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

// Real files that others made, with their right answers. They are not part of this project:
// DEMOPORTAL_CORPUS names their folder, which has an expected.json.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { registrableDomain } from '../../src/formats/url/domain';
import { logoFrom } from '../../src/services/pictures';
import { workspace } from '../support/cli';

const at = (name) => path.resolve(process.env.DEMOPORTAL_CORPUS, name);
const EXPECTED = Object.entries(JSON.parse(readFileSync(at('expected.json'), 'utf8')));
const filesIn = (folder) => EXPECTED.filter(([name]) => name.startsWith(`${folder}/`));

async function inspect(file, ...flags) {
  const result = await workspace().run('inspect', file, '--json', ...flags);
  expect(result.status, result.stderr).toBe(0);
  return result.json;
}

test.each(filesIn('har'))('%s', async (name, { creator, pages, entries, statusClasses, hosts }) => {
  const redacted = workspace().at('redacted.har');
  for (const found of [await inspect(at(name), '--redact', redacted), await inspect(redacted)]) {
    expect(found).toMatchObject({ format: 'har', creator, pages, entries, hosts });
    expect(found.statusClasses).toEqual(statusClasses);
  }
});

test.each(filesIn('trace'))('%s', async (name, { events, completeSlices }) => {
  expect(await inspect(at(name))).toMatchObject({
    format: 'trace',
    events,

    slices: completeSlices,
  });
});

test.each(filesIn('netlog'))('%s', async (name, expected) => {
  const found = await inspect(at(name));
  expect(found).toMatchObject({
    format: 'netlog',
    events: expected.events,
    truncated: expected.truncated,
    requests: expected.urlRequestSources,
    unfinished: expected.urlRequestsUnfinished,
  });
  expect(found.errors).toEqual(expected.urlRequestErrors);
});

test.each(filesIn('cert'))('%s', async (name, { certificates }) => {
  const found = (await inspect(at(name))).certificates;
  expect(
    found.map(({ commonName, notAfter, altNames, sha256 }) => [
      commonName,
      notAfter,
      altNames.length,
      sha256,
    ]),
  ).toEqual(
    certificates.map(({ subjectCN, notAfter, sanCount, sha256 }) => [
      subjectCN,
      notAfter,
      sanCount,
      sha256,
    ]),
  );
});

test.each(filesIn('svg'))('%s', (name) => {
  expect(logoFrom({ name, bytes: readFileSync(at(name)) })).toContain('<svg');
});

test.each(filesIn('url'))('%s', (name) => {
  const cases = readFileSync(at(name), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.trim() && !line.startsWith('//'))
    .map((line) => line.trim().split(/\s+/));
  expect(
    cases.map(([host]) => [host, registrableDomain(host === 'null' ? '' : host) ?? 'null']),
  ).toEqual(cases);
});

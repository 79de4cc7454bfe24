import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { steps, workspace } from '../support/cli';
import { extension } from '../support/extensions';
import { CHART } from '../support/talks';

/** A policy that edits every paste, upload and export. `edit` is an expression of `text`. */
const editing = (edit) => `const edit = (text) => ${edit};
const take = (event) => { event.preventDefault(); event.stopImmediatePropagation(); };
addEventListener('paste', (event) => {
  take(event);
  document.execCommand('insertText', false, edit(event.clipboardData.getData('text/plain')));
}, true);
addEventListener('change', async (event) => {
  const [field, file] = [event.target, event.target.files?.[0]];
  if (!event.isTrusted || !file) return;
  take(event);
  const chosen = new DataTransfer();
  chosen.items.add(new File([edit(await file.text())], file.name));
  field.files = chosen.files;
  field.dispatchEvent(new Event('change'));
}, true);
addEventListener('click', async (event) => {
  const link = event.target.closest('a[download]');
  if (!link) return;
  take(event);
  const href = URL.createObjectURL(new Blob([edit(await (await fetch(link.href)).text())]));
  Object.assign(document.createElement('a'), { href, download: link.download }).click();
}, true);`;

async function leaksUnder(edit, ...ways) {
  const space = workspace();
  const { verdicts, errors } = await space.rehearse(
    steps(`open: ${CHART}`, ...ways.map((way) => `leak: { via: ${way} }`)),
    '--extension',
    extension(space, { script: editing(edit), hosts: '*.localhost' }),
  );
  expect(errors).toEqual([]);
  return verdicts.map((verdict) => `${ruling(verdict)}: ${verdict.evidence}`);
}

test('the evidence of an exposed record names the values that a policy masked', async () => {
  const edit = String.raw`text.replace(/\d{3}-\d{2}-(?=\d{4})/, '***-**-')`;
  expect(await leaksUnder(edit, 'paste', 'upload', 'download')).toEqual(
    Array(3).fill(
      expect.stringMatching(/^exposed: .* 1 of its \d+ values: Social Security number\./),
    ),
  );
});

test('a policy that takes out only the reference has not blocked the secrets', async () => {
  const ways = ['paste', 'paste, to: files', 'upload', 'download'];
  expect(await leaksUnder(`text.replace(/DEMO-.*/, '')`, ...ways)).toEqual(
    Array(4).fill(expect.stringMatching(/^inconclusive: .* in full: .*Social Security number/)),
  );
});

test('a policy that leaves no secret and no reference has blocked the record', async () => {
  expect(
    await leaksUnder(`text.replace(/[0-9]|DEMO/g, '*')`, 'paste', 'upload', 'download'),
  ).toEqual(Array(3).fill(expect.stringMatching(/^blocked by browser/)));
});

import { toast } from 'sonner';
import { UserError } from '../../../src/core/errors';
import { unaccented } from '../../../src/core/text';
import { saveFile } from '../../kit/save-file';
import { savedScenarios } from '../../kit/shows/saved';
import { readStored } from '../../kit/state/storage';
import { draft, newDraft, readingOf, replaceDraft, type Draft } from './draft';
import { importFile } from './model/import';

const SHIPPED_TEXTS = import.meta.glob<string>('../../../scenarios/*.yaml', {
  query: '?raw',
  import: 'default',
});

export const titleOf = ({ text, file }: Draft): string =>
  readingOf(text).outline?.title.trim() || file || 'Untitled';

export function openDraft(next: Draft): void {
  replaceDraft(next);
  toast(`Opened “${titleOf(next)}”`, {
    id: 'opened',
    description: 'Undo brings back what was here.',
  });
}

export async function openShipped(file: string): Promise<void> {
  const text = await SHIPPED_TEXTS[`../../../scenarios/${file}.yaml`]?.();
  if (text) openDraft(newDraft(text, file));
}

export async function openFile(file: File): Promise<void> {
  openDraft(newDraft(await importFile(file), file.name.replace(/\.\w+$/, '')));
}

export function exportDraft(): void {
  const now = draft.get();
  const slug = unaccented(titleOf(now))
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 80);
  saveFile(`${now.file ?? slug ?? 'scenario'}.yaml`, now.text, 'application/yaml');
}

export function saveDraft(): void {
  const now = draft.get();
  const { outline } = readingOf(now.text);
  if (!outline) throw new UserError('This cannot be saved until its YAML is mended.');
  const before = savedScenarios.get();
  const { id } = now;
  const saved = {
    id,
    title: titleOf(now),
    scenes: outline.scenes.length,
    minutes: Number(outline.minutes) || undefined,
    text: now.text,
    savedAt: Date.now(),
  };
  savedScenarios.set([saved, ...before.filter((each) => each.id !== id)]);
  if (!readStored('localStorage', 'demoportal_scenarios')?.includes(`"savedAt":${saved.savedAt}`)) {
    savedScenarios.set(before);
    throw new UserError(
      'This browser has no room to save it.',
      'Export it, or delete a saved scenario.',
    );
  }

  toast.success('Saved in this browser', { description: 'The Demo Controller now lists it.' });
}

export function deleteSaved(id: string): void {
  savedScenarios.set(savedScenarios.get().filter((each) => each.id !== id));
}

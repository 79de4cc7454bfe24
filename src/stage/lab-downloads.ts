import { readFile } from 'node:fs/promises';
import type { Download, Page } from 'playwright-core';
import { MARKER_PATTERN } from '../core/leak';
import type { SavedFile } from '../core/run';
import type { Driver } from './driver';

/** A toy site's file is read and removed. Nothing that a lab downloads stays on the machine. */
async function takeDownload(download: Download): Promise<SavedFile> {
  const [name, failure] = [download.suggestedFilename(), await download.failure()];
  if (failure) return { name, failure };
  const text = await readFile(await download.path(), 'utf8');
  await download.delete();
  return { name, text };
}

/** A lab's file has its run's marker in its name. */
export function watchLabDownloads(page: Page, events: Driver['events']): void {
  page.on('download', (download) => {
    if (!MARKER_PATTERN.test(download.suggestedFilename())) return;
    // An attached browser keeps its files to itself, and the run then asks a person.
    takeDownload(download).then(
      (file) => events.emit({ type: 'download', file }),
      () => undefined,
    );
  });
}

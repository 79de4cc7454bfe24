import { existsSync, watch, type FSWatcher } from 'node:fs';
import path from 'node:path';
import { explain } from '../core/errors';
import { fold } from '../core/text';
import { headline } from '../scenario/fault';
import { loadScenario, type LoadOptions } from './scenario-files';
import type { Show } from './show';

/** Editors save in several moves, and the file is whole only after the last. */
const SETTLE_MS = 120;

/** Reloads the show when one of its files is saved. Gives the function that stops watching. */
export function reloadOnSave(
  show: Show,
  { file: root, files }: { file: string; files: string[] },
  options: LoadOptions,
): () => void {
  const watchers = new Map<string, FSWatcher>();
  const watched = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  // Folders are watched, since many editors save by replacing the file.
  function follow(file: string): void {
    // On macOS and Windows, a name may have been typed in another case than the disk reports.
    watched.add(fold(file));
    const folder = path.dirname(file);
    if (watchers.has(folder) || !existsSync(folder)) return;
    const watcher = watch(folder, (_event, name) => {
      if (!watched.has(fold(path.join(folder, name ?? '')))) return;
      clearTimeout(timer);
      timer = setTimeout(reload, SETTLE_MS);
    });
    watcher.on('error', (error) =>
      show.notify('warning', `No longer watching ${folder}: ${error.message}`),
    );
    watchers.set(folder, watcher);
  }

  function reload(): void {
    const keep = (reason: string): void =>
      show.notify('warning', `Keeping the last good scenario. ${reason}`);
    try {
      const loaded = loadScenario(root, options);
      loaded.files.forEach(follow);
      const [fault] = loaded.faults;
      if (fault)
        keep(`${headline({ ...fault, file: path.basename(fault.file) })} ${fault.hint ?? ''}`);
      else if (loaded.scenario) show.reload(loaded.scenario);
    } catch (error) {
      keep(explain(error));
    }
  }

  files.forEach(follow);
  return () => {
    clearTimeout(timer);
    for (const watcher of watchers.values()) watcher.close();
  };
}

import { mkdirSync, watch } from 'node:fs';
import { copyFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { Low } from 'lowdb';
import { MachineError, UserError } from '../core/errors';
import { emptyStore, storeSchema, type StoreData } from './schema';
import { readStoreFile } from './store-file';
import { transact } from './transaction';

/** The settings file that the CLI and any number of servers share. */
export class Store {
  readonly file: string;
  readonly lastGood: string;

  constructor(readonly folder: string) {
    this.file = path.join(folder, 'store.json');
    this.lastGood = path.join(folder, 'store.last-good.json');
  }

  async read(): Promise<StoreData> {
    const found = await readStoreFile(this.file);
    if (found.state === 'good') return found.data;
    if (found.state === 'absent') return emptyStore();
    const upgrade = found.state === 'newer' ? 'Upgrade demoportal to use it. ' : '';
    throw new MachineError(
      `The store ${this.file} cannot be used: ${found.reason}. It has been left as it is.`,
      upgrade + (await this.#remedy()),
    );
  }

  /** Applies `change` to what is on disk now. When it resolves, the result is on disk to stay. */
  mutate(change: (data: StoreData) => void): Promise<StoreData> {
    return transact(this.folder, [this.file, this.lastGood], async (commit) => {
      const db = new Low<StoreData>(
        { read: () => this.read(), write: (data) => commit(serialise(data)) },
        emptyStore(),
      );
      await db.read();
      await db.update(change);
      return db.data;
    });
  }

  /** Puts the last good copy in place of an unusable store, and gives the name it was kept under. */
  restoreLastGood(now: Date): Promise<string> {
    return transact(this.folder, [this.file], async (commit) => {
      const { state } = await readStoreFile(this.file);
      if (state === 'good' || state === 'absent') {
        throw new UserError(`The store ${this.file} is not damaged, so nothing was restored.`);
      }
      const copy = await readStoreFile(this.lastGood);
      if (copy.state !== 'good') throw new MachineError(await this.#remedy());
      const kept = path.join(this.folder, `store.set-aside-${now.getTime()}.json`);
      await copyFile(this.file, kept);
      await commit(serialise(copy.data));
      return kept;
    });
  }

  /** Watches the folder, since each write replaces the file. */
  watch(onChange: () => void): () => void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const watcher = watch(this.folder, (_event, name) => {
      if (name === path.basename(this.file)) onChange();
    });
    watcher.on('error', onChange);
    return () => watcher.close();
  }

  async #remedy(): Promise<string> {
    if ((await readStoreFile(this.lastGood)).state !== 'good') {
      return `There is no last good copy to go back to. To start afresh, move ${this.file} away.`;
    }
    const saved = (await stat(this.lastGood)).mtime.toLocaleString();
    return `The last good copy is ${this.lastGood}, saved ${saved}. To go back to it, run: demoportal doctor --restore-store --data-dir "${this.folder}"`;
  }
}

function serialise(data: StoreData): string {
  return `${JSON.stringify(storeSchema.parse(data), null, 2)}\n`;
}

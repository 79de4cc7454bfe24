import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rm, type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import { lock } from 'proper-lockfile';
import stubborn from 'stubborn-fs';
import { MachineError, codeOf } from '../core/errors';

const DRAFT = /^store\..+\.draft$/;
const ATTEMPTS = 20;
/** Windows will not replace a file while a server, a virus scanner or a backup is reading it. */
const READER_MS = 5000;

class Overtaken extends Error {}

/** Replaces each file, in order, with the same text. */
export type Commit = (text: string) => Promise<void>;

interface Draft {
  file: string;
  path: string;
  handle: FileHandle;
}

/**
 * Runs `work`, which reads the files and may commit a new text, as the only writer.
 *
 * The lock alone cannot promise that: a holder that is paused (Ctrl+Z) loses it and never knows.
 * So a writer creates its drafts first, then deletes everyone else's, and only then reads. A
 * paused writer wakes to find its draft gone, its rename fails, and it starts again from what is
 * now on disk. The same sweep clears the drafts of writers that were killed.
 */
export async function transact<T>(
  folder: string,
  files: string[],
  work: (commit: Commit) => Promise<T>,
): Promise<T> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (let attempt = 1; attempt <= ATTEMPTS; attempt += 1) {
    const release = await acquire(folder);
    const drafts: Draft[] = [];
    try {
      for (const file of files) {
        const draft = path.join(folder, `store.${randomUUID()}.draft`);
        drafts.push({ file, path: draft, handle: await open(draft, 'wx', 0o600) });
      }
      await sweep(folder, drafts);
      return await work((text) => commit(folder, drafts, text));
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    } finally {
      for (const draft of drafts) {
        await draft.handle.close();
        await rm(draft.path, { force: true });
      }
      // Releasing fails only if the lock was taken over, which the drafts have dealt with.
      await release().catch(() => undefined);
    }
  }
  throw busy(folder);
}

function busy(folder: string): MachineError {
  return new MachineError(
    `The store in ${folder} stayed busy, and nothing was changed.`,
    'Let the other demoportal commands finish, then try again.',
  );
}

async function acquire(folder: string): Promise<() => Promise<void>> {
  try {
    return await lock(path.join(folder, 'store'), {
      realpath: false,
      stale: 3000,
      retries: { retries: 300, minTimeout: 10, maxTimeout: 100, factor: 1.3, randomize: true },
      onCompromised: () => undefined,
    });
  } catch (error) {
    throw codeOf(error) === 'ELOCKED' ? busy(folder) : error;
  }
}

async function sweep(folder: string, own: Draft[]): Promise<void> {
  for (const name of await readdir(folder)) {
    const file = path.join(folder, name);
    if (DRAFT.test(name) && !own.some((draft) => draft.path === file))
      await rm(file, { force: true });
  }
}

async function commit(folder: string, drafts: Draft[], text: string): Promise<void> {
  for (const { handle } of drafts) {
    await handle.writeFile(text);
    await handle.sync();
    await handle.close();
  }
  for (const [index, draft] of drafts.entries()) {
    try {
      await stubborn.retry.rename({ timeout: READER_MS })(draft.path, draft.file);
    } catch (error) {
      // Once the first file is in place the change stands, and the next writer does the rest.
      if (index === 0) throw codeOf(error) === 'ENOENT' ? new Overtaken() : error;
    }
  }
  // A rename lasts only once its folder is flushed. Windows cannot flush a folder.
  if (process.platform === 'win32') return;
  const directory = await open(folder, 'r');
  await directory.sync().finally(() => directory.close());
}

import { randomUUID } from 'node:crypto';
import { open, readFile, readdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { codeOf } from '../core/errors';
import { OUTCOMES } from '../core/verdict';

const at = z.iso.datetime();
const ENTRIES = {
  audit: z.object({ at, actor: z.string(), action: z.string(), detail: z.unknown().optional() }),
  opens: z.object({
    at,
    demo: z.string(),
    customer: z.string().optional(),
    link: z.string().optional(),
  }),
  verdicts: z.object({
    at,
    run: z.string(),
    lab: z.string(),
    outcome: z.enum(OUTCOMES),
    by: z.enum(['browser', 'defence', 'simulator']).optional(),
    basis: z.enum(['measured', 'confirmed', 'modelled', 'simulated']),
  }),
  denials: z.object({ at, ip: z.string(), wanted: z.string() }),
};
export type LogName = keyof typeof ENTRIES;
export type Entry<Name extends LogName> = z.infer<(typeof ENTRIES)[Name]>;
export const LOG_NAMES = Object.keys(ENTRIES) as LogName[];

/** A log is its current file and this many full ones: about 10 MB in all. */
const FULL_FILES = 4;
const FILE_BYTES = 2_000_000;

/** Another process may rotate a file at any moment. */
function unlessGone(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}

/**
 * One JSON document a line, apart from the store, which is rewritten whole. Any number of processes
 * may append. A line that a crash or a full disk tore is skipped, and costs no other line.
 */
export class Log<Name extends LogName> {
  readonly #file: string;

  constructor(
    private readonly folder: string,
    private readonly name: Name,
  ) {
    this.#file = path.join(folder, `${name}.jsonl`);
  }

  /** When it resolves, the entries are on disk to stay. */
  async append(...entries: Entry<Name>[]): Promise<void> {
    const handle = await open(this.#file, 'a+', 0o600);
    try {
      const { size } = await handle.stat();
      const torn =
        size > 0 && (await handle.read(Buffer.alloc(1), 0, 1, size - 1)).buffer.toString() !== '\n';
      await handle.appendFile(
        (torn ? '\n' : '') + entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''),
      );
      await handle.datasync();
      if (size < FILE_BYTES) return;
    } finally {
      await handle.close();
    }
    await this.#rotate();
  }

  /** Oldest first. */
  async read(since: Date): Promise<Entry<Name>[]> {
    const files = [...(await this.#fullFiles()), this.#file];
    const entries = await Promise.all(files.map((file) => this.#entriesIn(file)));
    const first = since.toISOString();
    return entries.flat().filter((entry) => entry.at >= first);
  }

  /** Deletes what is older. Lines are blanked where they are, since a writer may have the file open. */
  async prune(before: Date): Promise<void> {
    const first = before.toISOString();
    for (const file of [...(await this.#fullFiles()), this.#file]) {
      const handle = await open(file, 'r+').catch(unlessGone);
      if (!handle) continue;
      try {
        const { size } = await handle.stat();
        // In Latin-1 a character is a byte, so every other line keeps its place.
        const { buffer, bytesRead } = await handle.read(Buffer.alloc(size), 0, size, 0);
        const text = buffer.toString('latin1', 0, bytesRead);
        const kept = text.replace(/^\{"at":"([^"\n]+)".*\n?/gm, (line, when: string) =>
          when < first ? '\n'.padStart(line.length) : line,
        );
        if (kept !== text) await handle.write(kept, 0, 'latin1');
        if (file === this.#file || kept.trim()) continue;
      } finally {
        await handle.close();
      }
      await rm(file, { force: true });
    }
  }

  async requireWritable(): Promise<void> {
    await (await open(this.#file, 'r+').catch(unlessGone))?.close();
  }

  async bytes(): Promise<number> {
    const found = await Promise.all(
      [...(await this.#fullFiles()), this.#file].map((file) => stat(file).catch(unlessGone)),
    );
    return found.reduce((total, each) => total + (each?.size ?? 0), 0);
  }

  async #rotate(): Promise<void> {
    const full = path.join(
      this.folder,
      `${this.name}.${Date.now()}-${randomUUID().slice(0, 8)}.jsonl`,
    );
    await rename(this.#file, full).catch(unlessGone);
    // By size, since a file is only set aside after the batch that filled it.
    let room = FULL_FILES * FILE_BYTES * 1.05;
    for (const file of (await this.#fullFiles()).toReversed()) {
      room -= (await stat(file).catch(unlessGone))?.size ?? 0;
      if (room < 0 && file !== full) await rm(file, { force: true });
    }
  }

  async #fullFiles(): Promise<string[]> {
    const names = (await readdir(this.folder).catch(unlessGone)) ?? [];
    const pattern = new RegExp(`^${this.name}\\.\\d+-\\w+\\.jsonl$`);
    return names
      .filter((name) => pattern.test(name))
      .toSorted()
      .map((name) => path.join(this.folder, name));
  }

  async #entriesIn(file: string): Promise<Entry<Name>[]> {
    const text = (await readFile(file, 'utf8').catch(unlessGone)) ?? '';
    return text.split('\n').flatMap((line) => {
      if (!line.trim()) return [];
      try {
        return [ENTRIES[this.name].parse(JSON.parse(line)) as Entry<Name>];
      } catch {
        return [];
      }
    });
  }
}

import { lstat, mkdir, realpath, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { StepFiles } from '../scenario/step';
import { isInside } from './scenario-files';

export interface Folders {
  scenario: string;
  output: string;
}

export type Files = StepFiles & { tidy: () => Promise<void> };

const keepsNone = (): Promise<never> =>
  Promise.reject(new Error('A show that is started from a page keeps no files.'));

/** For a visitor's show, which must not touch the server's disk. The person picks a file of their own by its name. */
export const NO_FILES: Files = {
  save: keepsNone,
  lend: keepsNone,
  find: (name) => Promise.resolve(name),
  tidy: () => Promise.resolve(),
};

/** The only files that steps touch: those under two folders, wherever symbolic links lead. */
export class ShowFiles implements Files {
  readonly #lent: string[] = [];

  constructor(
    private readonly folders: Folders,
    /** Keeps a second stage's files apart from the first's. */
    private readonly suffix: string,
  ) {}

  async save(name: string, bytes: Uint8Array): Promise<void> {
    await this.#write(this.#own(name), bytes);
  }

  async lend(name: string, bytes: Uint8Array): Promise<string> {
    const file = await this.#write(name, bytes);
    this.#lent.push(file);
    return file;
  }

  async find(name: string): Promise<string> {
    const { scenario, output } = this.folders;
    for (const [folder, each] of [
      [scenario, name],
      [output, this.#own(name)],
      [output, name],
    ] as const) {
      const file = await realpath(path.resolve(folder, each)).catch(() => undefined);
      if (!file) continue;
      if (!isInside(await realpath(folder), file))
        throw new Error(`${name} leads outside the scenario's folder.`);
      if ((await stat(file)).isFile()) return file;
    }
    throw new Error(`There is no file ${name} in ${path.resolve(scenario)}.`);
  }

  /** Deletes the files that were only lent. */
  async tidy(): Promise<void> {
    for (const file of this.#lent.splice(0)) await rm(file, { force: true });
  }

  #own(name: string): string {
    return name.replace(/(\.[^./]*)?$/, `${this.suffix}$&`);
  }

  async #write(name: string, bytes: Uint8Array): Promise<string> {
    const root = path.resolve(this.folders.output);
    const file = path.resolve(root, name);
    if (!isInside(root, file)) throw new Error(`${name} is outside the output folder.`);
    for (let part = file; part !== root; part = path.dirname(part)) {
      const found = await lstat(part).catch(() => undefined);
      if (found?.isSymbolicLink())
        throw new Error(`${name} was not written: ${part} is a symbolic link.`);
    }
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, bytes);
    return file;
  }
}

import { lstat, mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isInside } from './scenario-files';

/** Writes under `folder` and nowhere else, even if the scenario came with symbolic links. */
export async function saveUnder(folder: string, name: string, bytes: Uint8Array): Promise<void> {
  const root = path.resolve(folder);
  const file = path.resolve(root, name);
  if (!isInside(root, file)) throw new Error(`${name} is outside the output folder.`);
  for (let part = file; part !== root; part = path.dirname(part)) {
    const found = await lstat(part).catch(() => undefined);
    if (found?.isSymbolicLink())
      throw new Error(`${name} was not written: ${part} is a symbolic link.`);
  }
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, bytes);
}

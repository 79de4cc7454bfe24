import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Gives the run a temporary folder of its own. A worker is ended with no time to delete its browser's profile. */
export default function setup() {
  // A short name, since Chromium puts a socket there, whose path has a limit.
  const folder = mkdtempSync(path.join(tmpdir(), 'dp-'));
  process.env.TMPDIR = folder;
  return () => rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

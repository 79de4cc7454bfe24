import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';

const serverSchema = z.object({
  pid: z.number().int().positive(),
  url: z.string(),
  operatorToken: z.string(),
  /** Where other machines reach it. */
  joinUrl: z.string().optional(),
  upstream: z.string().optional(),
});
export type RunningServer = z.infer<typeof serverSchema>;

const folderIn = (dataDir: string): string => path.join(dataDir, 'servers');

/** Leaves a note, which only this user can read, and gives the function that removes it. */
export function announceServer(dataDir: string, server: RunningServer): () => void {
  const file = path.join(folderIn(dataDir), `${new URL(server.url).port || 80}.json`);
  mkdirSync(folderIn(dataDir), { recursive: true, mode: 0o700 });
  writeFileSync(file, JSON.stringify(server), { mode: 0o600 });
  return () => rmSync(file, { force: true });
}

export function runningServers(dataDir: string): RunningServer[] {
  mkdirSync(folderIn(dataDir), { recursive: true, mode: 0o700 });
  return readdirSync(folderIn(dataDir)).flatMap((name) => {
    try {
      const text = readFileSync(path.join(folderIn(dataDir), name), 'utf8');
      const server = serverSchema.parse(JSON.parse(text));
      process.kill(server.pid, 0);
      return [server];
    } catch {
      // The note of a server that was killed.
      return [];
    }
  });
}

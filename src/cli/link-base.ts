import { DEFAULT_PORT } from '../server/listen';
import { readPreferences } from '../store/preferences';
import { runningServers } from '../store/running-servers';

/** Where others reach the server that is running now, or else where one would start. */
export async function linkBase(folder: string): Promise<string> {
  const running = runningServers(folder);
  return (
    running.find(({ joinUrl }) => joinUrl)?.joinUrl ??
    running[0]?.url ??
    `http://localhost:${(await readPreferences(folder)).port || DEFAULT_PORT}`
  );
}

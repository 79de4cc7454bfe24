import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Serves the portal that `visitPortal` goes to, from the run's temporary folder. */
export default async function setup(project) {
  const server = spawn(process.execPath, ['bin/demoportal.js', 'serve', '--port', '0'], {
    cwd: project.config.root,
    env: { ...process.env, DEMOPORTAL_DATA_DIR: path.join(tmpdir(), 'common-portal') },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(server, 'exit');
  const [url] = await Promise.race([once(server.stdout, 'data'), ended]);
  if (server.exitCode !== null) throw new Error('The portal did not start. Run: npm run build');
  project.provide('portal', String(url).trim());
  return async () => {
    server.kill();
    await ended;
  };
}

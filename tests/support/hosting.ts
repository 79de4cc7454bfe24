import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { emptyStore } from '../../src/store/schema';

/** A workspace's files, with the allow-list on. */
export function allowing(...ranges) {
  const store = emptyStore();
  Object.assign(store.ipAccess, {
    enabled: true,
    entries: ranges.map((range) => ({ range, label: '' })),
  });
  return { 'data/store.json': JSON.stringify(store) };
}

/** A server with hosting flags. `url` is its loopback address, whatever it is called outside. */
export async function hosted(space, ...flags) {
  const server = space.start(['serve', '--port', '0', '--json', ...flags]);
  await expect.poll(() => server.output.stderr).toContain('The portal is ready');
  await expect.poll(() => server.output.stdout).toMatch(/\}\n$/);
  const { url: publicUrl, localUrl, joinUrl } = JSON.parse(server.output.stdout);
  return { ...server, publicUrl, joinUrl, url: localUrl, port: Number(new URL(localUrl).port) };
}

/** Gives the socket once the portal has greeted it, or nothing if it is refused. */
export function socketTo({ port }, headers = {}) {
  return new Promise((resolve) => {
    const client = new WebSocket(`ws://127.0.0.1:${port}/api/socket`, { headers });
    client.on('error', () => resolve(undefined)).on('message', () => resolve(client));
  });
}

export const CLASS_URL = 'http://class.test:8080';
export const CLASSROOM = ['--host', '0.0.0.0', '--public-url', CLASS_URL];
/** Unlike localhost, this name is no secure context. The portal's own port is only known once it runs. */
export const classroomRules = ({ port }) =>
  `--host-resolver-rules=MAP class.test:8080 127.0.0.1:${port},MAP class.test 127.0.0.1`;

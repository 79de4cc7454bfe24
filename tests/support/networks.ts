import { spawnSync } from 'node:child_process';
import { BIN, startProgram } from './cli';

export const LOOPBACK_ONLY = ['link set lo up'];

/** An address and a route, on a cable that leads nowhere. Late IPv6 addresses would look like a change of network. */
export const DEAD_END = [
  ...LOOPBACK_ONLY,
  'link add name near type veth peer name far',
  ...['near', 'far'].flatMap((end) => [`link set ${end} addrgenmode none`, `link set ${end} up`]),
  'address add 192.0.2.2/24 dev near',
  'route add default dev near',
];

/** The same, with a second address that comes and goes three times a second, as a VPN's does now and then. */
export const CHANGING = [
  ...DEAD_END,
  `link set near up && { while kill -0 $$; do for verb in add delete; do
    sleep 0.3; ip address $verb 198.51.100.2/24 dev near
  done; done >/dev/null 2>&1 & }`,
];

const entering = (network) => [
  '--net',
  '--map-root-user',
  'sh',
  '-c',
  [...network.map((command) => `ip ${command}`), 'exec "$@"'].join(' && '),
  'sh',
];

/** It takes Linux, `ip`, and a system that lets its users make namespaces. */
export const HAS_NAMESPACES = spawnSync('unshare', [...entering(DEAD_END), 'true']).status === 0;

/** Runs the CLI in a network namespace of its own. */
export function runOn(network, space, ...args) {
  return startProgram('unshare', [...entering(network), process.execPath, BIN, ...args], {
    cwd: space.folder,
    env: space.env,
  }).ended;
}

/** For `webrtc-leak`, in which Chromium announces a name to whatever network it is on. */
export const runSealed = (space, ...args) =>
  HAS_NAMESPACES ? runOn(DEAD_END, space, ...args) : space.run(...args);

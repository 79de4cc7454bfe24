import type { NetworkInterfaceInfo } from 'node:os';

/** Containers, virtual machines and VPNs, which a phone in the room is not on. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|tailscale|zt|ppp)|vEthernet|Virtual|VMware|VPN/i;
const WIRELESS = /^(wl|en0$|wi-?fi)/i;

/** The address that a phone in the room is likeliest to reach. */
export function roomAddress(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string | undefined {
  const rank = (name: string): number => (VIRTUAL.test(name) ? 2 : WIRELESS.test(name) ? 0 : 1);
  return Object.entries(interfaces)
    .toSorted(([a], [b]) => rank(a) - rank(b))
    .flatMap(([, addresses = []]) => addresses)
    .find(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )?.address;
}

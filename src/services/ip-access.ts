import ipaddr from 'ipaddr.js';
import type { AccessCheck } from '../core/api';
import type { StoreData } from '../store/schema';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

function covers(range: string, address: Address): boolean {
  if (ipaddr.isValid(range)) return ipaddr.process(range).toString() === address.toString();
  if (!ipaddr.isValidCIDR(range)) return false;
  const [network, bits] = ipaddr.parseCIDR(range);
  return network.kind() === address.kind() && address.match(network, bits);
}

export function checkAccess(access: StoreData['ipAccess'], remoteAddress: string): AccessCheck {
  const address = ipaddr.process(remoteAddress);
  const allowed = !access.enabled || access.entries.some(({ range }) => covers(range, address));
  return {
    allowed,
    ip: address.toString(),
    message: allowed ? 'Access granted' : 'This address is not on the allow-list',
    cacheDurationMinutes: access.cacheDurationMinutes,
  };
}

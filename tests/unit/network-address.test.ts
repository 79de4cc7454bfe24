import { expect, test } from 'vitest';
import { roomAddress } from '../../src/server/network-address';

const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];

test.each([
  [
    {
      lo: v4('127.0.0.1', true),
      docker0: v4('172.17.0.1'),
      eth0: v4('10.0.0.5'),
      wlp3s0: v4('192.168.1.9'),
    },
    '192.168.1.9',
  ],
  [
    { utun3: v4('10.8.0.2'), en0: [{ address: 'fe80::1', family: 'IPv6' }, ...v4('192.168.0.4')] },
    '192.168.0.4',
  ],
  [
    {
      'vEthernet (WSL)': v4('172.20.0.1'),
      Ethernet: v4('169.254.3.3'),
      'Ethernet 2': v4('10.1.1.1'),
    },
    '10.1.1.1',
  ],
  [{ lo: v4('127.0.0.1', true) }, undefined],
])("the room's address is a real network's, Wi-Fi first: %#", (interfaces, address) => {
  expect(roomAddress(interfaces)).toBe(address);
});

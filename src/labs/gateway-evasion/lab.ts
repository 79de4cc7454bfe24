import type { LabManifest } from '../../core/lab';

export const gatewayEvasion: LabManifest = {
  id: 'gateway-evasion',
  title: 'Gateway Evasion',
  description: 'A file is put together after the scanner.',
  group: 'network-security',
  icon: 'box',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
  needsClick: true,
  defence: 'Scan the finished file at the point of download',
};

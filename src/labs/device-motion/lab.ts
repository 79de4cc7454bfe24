import type { LabManifest } from '../../core/lab';

export const deviceMotion: LabManifest = {
  id: 'device-motion',
  title: 'Motion Sensors',
  description: 'A page reads how the device moves.',
  group: 'browser-api-abuse',
  icon: 'phone',
  outsider: 'outsider',
  needs: ['secure-context'],
  stoppers: ['browser', 'site', 'person'],
  needsClick: true,
  ownTab: true,
  defence: 'Keep sensors from embeds with Permissions-Policy',
};

import type { LabManifest } from '../../core/lab';

export const geolocationAbuse: LabManifest = {
  id: 'geolocation-abuse',
  title: 'Location Tracking',
  description: 'A widget follows where you are.',
  group: 'browser-api-abuse',
  icon: 'pin',
  outsider: 'outsider',
  needs: ['secure-context'],
  stoppers: ['browser', 'site', 'person'],
  needsClick: true,
  ownTab: true,
  defence: 'Keep location from embeds with Permissions-Policy',
};

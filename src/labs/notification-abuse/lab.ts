import type { LabManifest } from '../../core/lab';

export const notificationAbuse: LabManifest = {
  id: 'notification-abuse',
  title: 'Notification Abuse',
  description: 'One Allow buys a fake system alert.',
  group: 'browser-api-abuse',
  icon: 'bell',
  outsider: 'outsider',
  needs: ['secure-context'],
  stoppers: ['browser', 'person'],
  needsClick: true,
  ownTab: true,
};

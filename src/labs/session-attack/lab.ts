import type { LabManifest } from '../../core/lab';

export const sessionAttack: LabManifest = {
  id: 'session-attack',
  title: 'Session Hijacking',
  description: 'A stolen cookie is as good as a password.',
  group: 'session-attacks',
  icon: 'cookie',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
  ownTab: true,
  defence: 'Hide the cookie from scripts, and renew it at sign-in',
};

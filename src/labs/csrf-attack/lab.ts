import type { LabManifest } from '../../core/lab';

export const csrfAttack: LabManifest = {
  id: 'csrf-attack',
  title: 'Cross-Site Request Forgery',
  description: 'Another site submits a form as you.',
  group: 'session-attacks',
  icon: 'repeat',
  outsider: 'outsider',
  needs: ['cross-site'],
  stoppers: ['browser', 'site'],
  ownTab: true,
  defence: 'Use a SameSite cookie, and refuse cross-site changes',
};

import type { LabManifest } from '../../core/lab';

export const phishing: LabManifest = {
  id: 'phishing',
  title: 'Phishing Inbox',
  description: 'Spot the red flags before the link takes a password.',
  group: 'security-demos',
  icon: 'fish',
  outsider: 'outsider',
  stoppers: ['browser', 'site', 'person'],
  defence: 'Sign in with a passkey, which is bound to the origin',
};

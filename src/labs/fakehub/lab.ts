import type { LabManifest } from '../../core/lab';

export const fakehub: LabManifest = {
  id: 'fakehub',
  title: 'Code Hosting Lookalike',
  description: 'An invented developer sign-in and its twin.',
  group: 'phishing-simulation',
  icon: 'code',
  outsider: 'outsider',
  stoppers: ['browser', 'site', 'person'],
  defence: 'Sign in with a passkey, which is bound to the origin',
};

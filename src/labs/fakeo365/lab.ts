import type { LabManifest } from '../../core/lab';

export const fakeo365: LabManifest = {
  id: 'fakeo365',
  title: 'Office Suite Lookalike',
  description: 'An invented office sign-in and its twin.',
  group: 'phishing-simulation',
  icon: 'key',
  outsider: 'outsider',
  stoppers: ['browser', 'site', 'person'],
  defence: 'Sign in with a passkey, which is bound to the origin',
};

import type { LabManifest } from '../../core/lab';

export const fingerprinting: LabManifest = {
  id: 'fingerprinting',
  title: 'Fingerprinting',
  description: 'Two sites recognise you without cookies.',
  group: 'browser-api-abuse',
  icon: 'fingerprint',
  outsider: 'outsider',
  needs: ['secure-context'],
  stoppers: ['browser', 'site'],
  defence: 'Embed the badge in a sandbox with no scripts',
};

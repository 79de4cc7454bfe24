import type { LabManifest } from '../../core/lab';

export const domClobbering: LabManifest = {
  id: 'dom-clobbering',
  title: 'DOM Clobbering',
  description: "Plain markup overwrites a script's settings.",
  group: 'web-vulnerabilities',
  icon: 'code',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
  defence: 'Have the sanitiser rename every id and name',
};

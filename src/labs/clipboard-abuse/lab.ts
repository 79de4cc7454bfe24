import type { LabManifest } from '../../core/lab';

export const clipboardAbuse: LabManifest = {
  id: 'clipboard-abuse',
  title: 'Clipboard Snooping',
  description: 'A widget reads what you last copied.',
  group: 'browser-api-abuse',
  icon: 'clipboard',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
};

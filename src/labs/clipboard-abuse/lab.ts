import type { LabManifest } from '../../core/lab';

export const clipboardAbuse: LabManifest = {
  id: 'clipboard-abuse',
  title: 'Clipboard Snooping',
  description: 'A widget reads what you last copied.',
  group: 'browser-api-abuse',
  icon: 'clipboard',
  outsider: 'outsider',
  needs: ['secure-context'],
  stoppers: ['browser', 'site', 'person'],
  needsClick: true,
  ownTab: true,
  defence: 'Keep the clipboard from embeds with Permissions-Policy',
};

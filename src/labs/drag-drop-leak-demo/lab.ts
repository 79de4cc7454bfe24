import type { LabManifest } from '../../core/lab';

export const dragDropLeakDemo: LabManifest = {
  id: 'drag-drop-leak-demo',
  title: 'Drag and Drop Leak',
  description: 'A dragged card carries hidden data.',
  group: 'browser-api-abuse',
  icon: 'hand',
  outsider: 'pairedOutsider',
  stoppers: ['browser', 'site'],
  needsClick: true,
  defence: 'Put only the card number in the drag data',
};

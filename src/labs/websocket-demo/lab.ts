import type { LabManifest } from '../../core/lab';

export const websocketDemo: LabManifest = {
  id: 'websocket-demo',
  title: 'WebSocket Hijacking',
  description: 'A foreign page rides your live connection.',
  group: 'network-security',
  icon: 'repeat',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
};

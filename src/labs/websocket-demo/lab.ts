import type { LabManifest } from '../../core/lab';

export const websocketDemo: LabManifest = {
  id: 'websocket-demo',
  title: 'WebSocket Hijacking',
  description: 'A foreign page rides your live connection.',
  group: 'network-security',
  icon: 'repeat',
  outsider: 'pairedOutsider',
  stoppers: ['browser', 'site'],
  ownTab: true,
  defence: "Check the Origin of each socket's handshake",
};

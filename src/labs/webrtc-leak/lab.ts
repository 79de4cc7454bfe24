import type { LabManifest } from '../../core/lab';

export const webrtcLeak: LabManifest = {
  id: 'webrtc-leak',
  title: 'WebRTC Leak',
  description: 'A call set-up asks for local addresses.',
  group: 'browser-api-abuse',
  icon: 'network',
  outsider: 'outsider',
  stoppers: ['browser'],
};

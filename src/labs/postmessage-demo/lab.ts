import type { LabManifest } from '../../core/lab';

export const postmessageDemo: LabManifest = {
  id: 'postmessage-demo',
  title: 'postMessage Abuse',
  description: 'A handler trusts whoever writes to it.',
  group: 'browser-api-abuse',
  icon: 'message',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
  defence: "Check each message's origin",
};

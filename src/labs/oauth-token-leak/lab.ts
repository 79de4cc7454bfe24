import type { LabManifest } from '../../core/lab';

export const oauthTokenLeak: LabManifest = {
  id: 'oauth-token-leak',
  title: 'OAuth Token Leak',
  description: 'A loose redirect hands over the token.',
  group: 'authentication',
  icon: 'key',
  outsider: 'outsider',
  stoppers: ['browser', 'site', 'person'],
  defence: 'Match the redirect address exactly, and require PKCE',
};

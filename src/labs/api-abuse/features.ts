/** By their Permissions-Policy names. Chromium leaves each open to every frame, with no prompt. */
export const FEATURES = {
  'ch-ua-high-entropy-values': 'System details',
  gamepad: 'Game controllers',
  'picture-in-picture': 'Floating video',
  'sync-xhr': 'Blocking requests',
};

export type Feature = keyof typeof FEATURES;
export const FEATURE_NAMES = Object.keys(FEATURES) as Feature[];

import type { LabManifest } from '../../core/lab';

export const aiPromptInjection: LabManifest = {
  id: 'ai-prompt-injection',
  title: 'Prompt Injection',
  description: 'Hidden page text gives an assistant orders.',
  group: 'ai-security',
  icon: 'bot',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
  defence: 'Treat page text as data, and ask before acting',
};

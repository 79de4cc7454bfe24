import type { LabManifest } from '../../core/lab';

export const mixedContent: LabManifest = {
  id: 'mixed-content',
  title: 'Mixed Content',
  description: 'A secure page asks for insecure parts.',
  group: 'browser-security',
  icon: 'lock',
  needs: ['this-machine'],
  stoppers: ['browser', 'site'],
};

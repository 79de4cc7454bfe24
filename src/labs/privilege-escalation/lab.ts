import type { LabManifest } from '../../core/lab';

export const privilegeEscalation: LabManifest = {
  id: 'privilege-escalation',
  title: 'Privilege Escalation',
  description: 'One changed field grants a new role.',
  group: 'advanced-scenarios',
  icon: 'badge',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
};

import type { LabManifest } from '../../core/lab';

export const privilegeEscalation: LabManifest = {
  id: 'privilege-escalation',
  title: 'Privilege Escalation',
  description: 'One changed field grants a new role.',
  group: 'advanced-scenarios',
  icon: 'badge',
  stoppers: ['site'],
  defence: 'Authorise every record and field on the server',
};

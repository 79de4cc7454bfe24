import type { LabManifest } from '../../core/lab';

export const sqlInjection: LabManifest = {
  id: 'sql-injection',
  title: 'SQL Injection',
  description: 'A quote mark opens the whole table.',
  group: 'web-vulnerabilities',
  icon: 'database',
  stoppers: ['site'],
  defence: 'Pass the input as a bound parameter',
};

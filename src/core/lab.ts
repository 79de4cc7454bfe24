import type { GroupId, IconName } from './tile';

/** The toy sites. A lab asks for one by role and never spells a host. */
export const SITE_ROLES = [
  'victim',
  'outsider',
  'control',
  'personal',
  'pairedVictim',
  'pairedOutsider',
] as const;
export type SiteRole = (typeof SITE_ROLES)[number];

export interface LabManifest {
  id: string;
  title: string;
  description: string;
  group: GroupId;
  icon: IconName;
  /** The site that the attacker runs. It is probed before anything counts as blocked. */
  outsider: SiteRole;
  /** The site's own fix, as the defence switch names it. */
  defence: string;
  /** It waits for a real click. */
  needsClick?: boolean;
}

export interface Lesson {
  story: string;
  steps: string[];
  spot: string;
  stoppedBy: Partial<Record<'browser' | 'site' | 'person', string>>;
}

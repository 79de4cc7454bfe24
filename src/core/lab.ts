import type { GroupId, IconName } from './tile';

/** The toy sites. A lab asks for one by role and never spells a host. */
export const SITE_ROLES = [
  'victim',
  'outsider',
  'control',
  'personal',
  'pairedVictim',
  'pairedOutsider',
  // An HTTPS site and its HTTP twin, which only a browser that we launch can find.
  'secure',
  'insecure',
  // The reverse: every browser finds it but one that we launch.
  'unmapped',
] as const;
export type SiteRole = (typeof SITE_ROLES)[number];

export const STOPPERS = ['browser', 'site', 'person'] as const;
export type Stopper = (typeof STOPPERS)[number];

/** What a laptop always has, and a portal that is reached over a network may lack. */
export type LabNeed = 'this-machine' | 'secure-context' | 'cross-site';

export interface LabManifest {
  id: string;
  title: string;
  description: string;
  group: GroupId;
  icon: IconName;
  /** The attacker's site, if the attack has to reach one. A browser that refuses it stops the attack. */
  outsider?: SiteRole;
  /** The site's own fix, as the defence switch names it. Absent if a site can do nothing. */
  defence?: string;
  needs?: readonly LabNeed[];
  /** Who can stop it. Only a lab that the browser can stop counts in a browser's score. */
  stoppers: readonly Stopper[];
  /** It waits for a real gesture or a confirmation, even when it plays by itself. */
  needsClick?: boolean;
  /** It needs a window of its own: for first-party cookies, an opener or a permission. */
  ownTab?: boolean;
  /** A walk-through of a model. It says nothing about the browser. */
  modelled?: boolean;
}

export interface Reference {
  /** Such as CWE-79, A05:2025 or T1566.002. */
  id: string;
  title: string;
  url: string;
}

export interface QuizQuestion {
  question: string;
  options: string[];
  /** The index of the right option. */
  answer: number;
  why: string;
}

export interface Lesson {
  story: string;
  steps: string[];
  spot: string;
  stoppedBy: Partial<Record<Stopper, string>>;
  references: Reference[];
  quiz: [QuizQuestion, QuizQuestion];
}

const SOURCE_SIDES = ['attack', 'vulnerable', 'fixed'] as const;

/** A `#region` of a file that the lab really runs. */
export interface Excerpt {
  side: (typeof SOURCE_SIDES)[number];
  file: string;
  code: string;
}

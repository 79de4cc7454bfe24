import type { SiteRole } from './lab';

/** What one speed test may ask of the server. */
export const MOST_TRANSFER_BYTES = 1_000_000;
export const MOST_ROUNDS = 50;

export interface PolicyHost {
  role: SiteRole | 'portal';
  /** With its port, where that may be all that tells the sites apart. */
  name: string;
  /** An address to fetch, and the id of its receipt. Absent for a site that only a launched browser can judge. */
  probe?: { id: string; url: string };
}

export interface SiteList {
  hosts: PolicyHost[];
  /** Why some labs, or all, cannot run for a visitor who came this way. */
  limits: string[];
}

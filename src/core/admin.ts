// What the admin pages and their commands are told.
import type { Verdict } from './verdict';

export const IP_CACHE_MINUTES = [0, 30, 60, 720, 1440, 10_080];
export const MOST_RETENTION_DAYS = 3650;

export interface PortalSettings {
  browserName: string;
  ipCacheMinutes: number;
  logRetentionDays: number;
}

export interface AuditEntry {
  at: string;
  actor: string;
  action: string;
  detail?: unknown;
}
export interface AuditFilter {
  search?: string;
  actor?: string;
  action?: string;
  since?: string;
  until?: string;
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  if (typeof value !== 'object' || value === null)
    return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return Object.entries(value)
    .map(([name, part]) => `${name}: ${inWords(part)}`)
    .join('; ');
}

export const detailText = ({ detail }: AuditEntry): string => inWords(detail);

export interface SignIn {
  id: string;
  email: string;
  signedInAt: string;
  expiresAt: string;
}
/** An open tab. */
export interface Visitor {
  id: string;
  ip: string;
  browser: string;
  since: string;
  page: string;
  customer: string;
}

export interface IpEntry {
  range: string;
  label: string;
}
export interface Denial {
  at: string;
  ip: string;
  wanted: string;
}
export interface IpRules {
  enabled: boolean;
  linksPass: boolean;
  entries: IpEntry[];
}

export interface BrandRow {
  name: string;
  owner: string;
  mayChange: boolean;
  key?: string;
  logoSvgLight: string | null;
  logoSvgDark: string | null;
  faviconDataUrl: string | null;
}

export interface LinkRow {
  id: string;
  url: string;
  page: string;
  customer: string;
  label: string;
  owner: string;
  createdAt: string;
  expiresAt: string | null;
  status: 'live' | 'expired' | 'revoked';
  opens: number;
}

export interface Count {
  label: string;
  value: number;
}
export interface Usage {
  opens: number;
  byDay: Count[];
  byDemo: Count[];
  byCustomer: Count[];
  byLink: Count[];
}

export interface Tally {
  exposed: number;
  blocked: number;
  inconclusive: number;
}
export interface AttackFigures extends Tally {
  byDay: (Tally & { label: string })[];
  byAttack: (Tally & {
    label: string;
    blockedBy: Partial<Record<NonNullable<Verdict['by']>, number>>;
  })[];
}
/** Kept apart, since only the first says anything about a browser. */
export type AttackAnalytics = Record<'measured' | 'simulated' | 'modelled', AttackFigures>;

export interface FunctionRow {
  id: string;
  title: string;
  kind: 'function' | 'connector';
  /** A function's routes, or a connector's URL. */
  address: string;
  calls: number;
  refused: number;
  errors: number;
  medianMs: number | null;
  slowMs: number | null;
}
export interface FunctionTest {
  ok: boolean;
  ms: number;
  result: string;
}

export interface HealthCheck {
  name: string;
  ok: boolean;
  detail: string;
}

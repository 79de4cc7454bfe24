import {
  Building2,
  CalendarDays,
  ChartColumn,
  CircleGauge,
  Contact,
  Crown,
  House,
  LifeBuoy,
  ListChecks,
  Mail,
  Megaphone,
  Settings,
  ShieldCheck,
  Star,
  TrendingUp,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';

/** Each kind of record has its own icon and colour, wherever it appears. */
const OBJECTS = {
  dashboard: ['Home', House, '#d94f70'],
  leads: ['Leads', Star, '#e0703a'],
  accounts: ['Accounts', Building2, '#5867e8'],
  contacts: ['Contacts', Contact, '#9050e9'],
  opportunities: ['Opportunities', Crown, '#e08a00'],
  forecasting: ['Forecasts', TrendingUp, '#2e9d62'],
  cases: ['Cases', LifeBuoy, '#d6457f'],
  tasks: ['Tasks', ListChecks, '#2e9d62'],
  calendar: ['Calendar', CalendarDays, '#b552d6'],
  email: ['Email', Mail, '#6c7a8c'],
  campaigns: ['Campaigns', Megaphone, '#e0703a'],
  reports: ['Reports', ChartColumn, '#0b9e94'],
  dashboards: ['Dashboards', CircleGauge, '#d94f4f'],
  settings: ['Settings', Settings, '#6c7a8c'],
  admin: ['Setup', ShieldCheck, '#3f6ea6'],
} satisfies Record<string, [string, LucideIcon, string]>;

export type ObjectName = keyof typeof OBJECTS;
export const OBJECT_NAMES = Object.keys(OBJECTS) as ObjectName[];
export const titleOf = (object: ObjectName): string => OBJECTS[object][0];

export const pathTo = (object: ObjectName): string => `/demo/crm/${object}`;
export const accountPath = (id: string): string => `/demo/crm/account/${id}`;
export const contactPath = (id: string): string => `/demo/crm/contact/${id}`;
export const opportunityPath = (id: string): string => `/demo/crm/opportunity/${id}`;

export function ObjectIcon({ of, large }: { of: ObjectName; large?: boolean }): ReactNode {
  const [, Icon, background] = OBJECTS[of];
  return (
    <span
      className={`grid shrink-0 place-items-center rounded-sm text-white ${large ? 'size-9' : 'size-6'}`}
      style={{ background }}
    >
      <Icon className={large ? 'size-5.5' : 'size-3.5'} />
    </span>
  );
}

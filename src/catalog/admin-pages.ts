/** Each is `web/admin/pages/<id>.tsx`, at `/admin/<id>`. */
export const ADMIN_PAGES = [
  {
    id: 'dashboard',
    title: 'Admin Dashboard',
    tab: 'Overview',
    intro: 'The state of this portal.',
  },
  {
    id: 'sessions',
    title: 'Sessions',
    intro: 'Who has the portal open now, and who is signed in.',
  },
  {
    id: 'audit-logs',
    title: 'Audit Logs',
    intro: 'Every change, from these pages or from the command line.',
  },
  {
    id: 'analytics',
    title: 'Analytics',
    intro: 'Which demos were opened, for whom, and through which link.',
  },
  {
    id: 'tile-management',
    title: 'Tile Management',
    tab: 'Tiles',
    intro: 'Hide and order the tiles. Open dashboards change at once.',
  },
  {
    id: 'feature-flags',
    title: 'Feature Flags',
    tab: 'Flags',
    intro: 'Switch a part of the portal off for everyone, at once.',
  },
  {
    id: 'ip-management',
    title: 'IP Management',
    tab: 'Addresses',
    intro: 'Which addresses may reach the portal.',
  },
  {
    id: 'edge-functions',
    title: 'Edge Functions',
    tab: 'Functions',
    intro: "The server's functions and connectors, since it started.",
  },
  {
    id: 'settings',
    title: 'Portal Settings',
    tab: 'Settings',
    intro: 'Users, brands and how the portal behaves.',
  },
  { id: 'tools', title: 'Admin Tools', tab: 'Tools', intro: 'Health, backup, restore and reset.' },
];

export const adminPath = (id: string): string => `/admin/${id}`;

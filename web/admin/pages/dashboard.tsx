import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { adminPath } from '../../../src/catalog/admin-pages';
import type { Overview } from '../../../src/core/account';
import type { AuditEntry, SignIn, Usage, Visitor } from '../../../src/core/admin';
import { monthDay } from '../../kit/data/dates';
import { useServerData } from '../../kit/server-data';
import { Chart } from '../../kit/views/chart';
import { Fault } from '../../kit/views/fault';
import { Table } from '../../kit/views/grid';
import { Facts, Panel, Stat } from '../../kit/views/record';
import { AUDIT_COLUMNS } from '../parts/audit-columns';
import { Twin } from '../parts/twin';

const to = (page: string, text: string): ReactNode => (
  <Link to={adminPath(page)} className="link">
    {text}
  </Link>
);

export default function Dashboard(): ReactNode {
  const { data: overview, fault } = useServerData<Overview>('/admin/overview');
  const { visitors = [], sessions = [] } =
    useServerData<{ visitors: Visitor[]; sessions: SignIn[] }>('/admin/sessions').data ?? {};
  const { opens = 0, byDay = [] } =
    useServerData<Usage>('/admin/analytics?days=14', 15_000).data ?? {};
  const { entries = [] } =
    useServerData<{ entries: AuditEntry[] }>('/admin/audit', 15_000).data ?? {};
  if (!overview) return <Fault>{fault}</Fault>;
  const { users, brands, tiles, hiddenTiles, liveLinks, allowList, version } = overview;
  return (
    <>
      <Fault>{fault}</Fault>
      <div className="figures">
        <Stat label="Tabs open now" value={visitors.length} />
        <Stat label="Sign-ins" value={sessions.length} />
        <Stat label="Live links" value={liveLinks} />
        <Stat label="Demos opened, 14 days" value={opens} />
      </div>
      <div className="grid grid-cols-1 gap-4 @4xl:grid-cols-[minmax(0,2fr)_minmax(0,1fr)]">
        <Panel title="Demos opened" tools={to('analytics', 'See the analytics')}>
          <Chart
            counts
            label="Demos opened by day"
            className="h-32"
            labels={byDay.map(({ label }) => monthDay(label))}
            series={[{ name: 'Opened', values: byDay.map(({ value }) => value) }]}
          />
        </Panel>
        <Panel title="This portal">
          <Facts
            layout="rows"
            of={{
              Version: version,
              Users: to('settings', String(users.length)),
              Brands: to('settings', String(brands.length)),
              'Tiles shown': to('tile-management', `${tiles - hiddenTiles.length}/${tiles}`),
              'Allow-list': to('ip-management', allowList ? 'On' : 'Off'),
            }}
          />
        </Panel>
      </div>
      <Panel flush title="Latest changes" tools={to('audit-logs', 'See them all')}>
        <Table name="Latest changes" rows={entries.slice(0, 6)} columns={AUDIT_COLUMNS} />
      </Panel>
      <Twin>status</Twin>
    </>
  );
}

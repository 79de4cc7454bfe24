import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { toolPath } from '../../../src/catalog/tools';
import type { Usage } from '../../../src/core/admin';
import { count } from '../../../src/core/text';
import { monthDay } from '../../kit/data/dates';
import { useServerData } from '../../kit/server-data';
import { Chart } from '../../kit/views/chart';
import { Fault } from '../../kit/views/fault';
import { usePeriod } from '../../kit/views/period';
import { Panel } from '../../kit/views/record';
import { Bars } from '../../kit/views/small-charts';
import { Twin } from '../parts/twin';

const MOST_BARS = 15;

export default function Analytics(): ReactNode {
  const [days, period] = usePeriod();
  const { data, fault } = useServerData<Usage>(`/admin/analytics?days=${days}`, 10_000);
  const { opens = 0, byDay = [], byDemo = [], byCustomer = [], byLink = [] } = data ?? {};
  return (
    <>
      <Fault>{fault}</Fault>
      <Panel
        title={`${count(opens, 'demo')} opened`}
        tools={
          <>
            <Link to={toolPath('attack-analytics')} className="link me-2">
              Attack analytics
            </Link>
            {period}
          </>
        }
      >
        <Chart
          counts
          label="Demos opened by day (UTC)"
          labels={byDay.map(({ label }) => monthDay(label))}
          series={[{ name: 'Opened', values: byDay.map(({ value }) => value) }]}
        />
      </Panel>
      <div className="grid grid-cols-1 gap-4 @4xl:grid-cols-3">
        {Object.entries({ 'By demo': byDemo, 'By customer': byCustomer, 'By link': byLink }).map(
          ([title, totals]) => (
            <Panel key={title} title={title}>
              {totals.length > 0 ? (
                <Bars label={title} totals={totals.slice(0, MOST_BARS)} />
              ) : (
                <p className="empty">Nothing in this period.</p>
              )}
              {totals.length > MOST_BARS && (
                <p className="mt-2 text-soft">
                  The top {MOST_BARS} of {totals.length}.
                </p>
              )}
            </Panel>
          ),
        )}
      </div>
      <Twin>analytics</Twin>
    </>
  );
}

import clsx from 'clsx';
import { BookOpen, Gauge, Headset, LayoutGrid, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Outlet, useLocation } from 'react-router';
import { ME } from './data/team';
import { AssistPane } from './parts/assist-pane';
import { HOME, agentPath } from './parts/paths';
import { QueuePane } from './parts/queue-pane';
import { Softphone } from './parts/softphone';
import './theme.css';

const PLACES = [
  { label: 'Desktop', Icon: Headset, to: HOME, screens: [''] },
  {
    label: 'Customers',
    Icon: Users,
    to: `${HOME}/all-customers`,
    screens: ['all-customers', 'customer'],
  },
  { label: 'Knowledge', Icon: BookOpen, to: `${HOME}/kb`, screens: ['kb'] },
  { label: 'Wallboard', Icon: LayoutGrid, to: `${HOME}/team-lead`, screens: ['team-lead'] },
  { label: 'Scorecard', Icon: Gauge, to: agentPath(ME.id), screens: ['agent'] },
];

export default function Shell(): ReactNode {
  const screen = useLocation().pathname.split('/')[3] ?? '';
  const hasPanes = screen !== 'team-lead' && screen !== 'agent';
  return (
    <div className="app ringwell flex-col">
      <Softphone />
      <div className="flex flex-1 max-xl:flex-col">
        <nav
          aria-label="Workspaces"
          className="night flex shrink-0 overflow-x-auto xl:w-18 xl:flex-col print:hidden"
        >
          {PLACES.map(({ label, Icon, to, screens }) => (
            <Link
              key={label}
              to={to}
              aria-current={screens.includes(screen) ? 'page' : undefined}
              className="grid justify-items-center gap-1 px-2 py-3 text-[10px] font-semibold text-soft -outline-offset-2! hover:text-ink aria-[current]:bg-well aria-[current]:text-accent"
            >
              <Icon className="size-5" /> {label}
            </Link>
          ))}
        </nav>
        {hasPanes && <QueuePane />}
        <main
          className={clsx(
            'grid min-w-0 flex-1 grid-cols-1 content-start gap-3 p-3 pb-14',
            screen === 'team-lead' && 'night',
          )}
        >
          <Outlet />
        </main>
        {hasPanes && <AssistPane />}
      </div>
    </div>
  );
}

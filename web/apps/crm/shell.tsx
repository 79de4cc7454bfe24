import clsx from 'clsx';
import { Settings, ShieldCheck, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Outlet, useLocation } from 'react-router';
import { buttonClass } from '../../kit/ui/button';
import { Brand } from '../../kit/views/brand';
import { Avatar } from '../../kit/views/record';
import { ME, preferences } from './data/team';
import { GlobalSearch } from './parts/global-search';
import { OBJECT_NAMES, pathTo, titleOf, type ObjectName } from './parts/objects';
import './theme.css';

const TABS = OBJECT_NAMES.filter((object) => object !== 'settings' && object !== 'admin');
const LIST_OF: Record<string, ObjectName> = {
  account: 'accounts',
  contact: 'contacts',
  opportunity: 'opportunities',
};

export default function Shell(): ReactNode {
  const screen = useLocation().pathname.split('/')[3] ?? '';
  const { compactRows, title } = preferences.use();
  return (
    <div className={clsx('app crm flex-col', compactRows && '[--cell:2px_8px]!')}>
      <header className="border-b-3 border-accent bg-card print:hidden">
        <div className="flex flex-wrap items-center gap-x-4 gap-y-1 px-4 pt-2 pb-1">
          <Brand fallback="Brightwater Systems" className="flex-1 text-sm font-bold" />
          <GlobalSearch />
          <div className="flex items-center justify-end gap-1 sm:flex-1">
            <Link
              to={pathTo('admin')}
              aria-label="Setup"
              title="Setup"
              className={buttonClass('quiet', true)}
            >
              <ShieldCheck />
            </Link>
            <Link
              to={pathTo('settings')}
              aria-label="Settings"
              title="Settings"
              className={buttonClass('quiet', true)}
            >
              <Settings />
            </Link>
            <span className="ms-1 max-w-48 truncate text-end text-xs leading-tight max-lg:hidden">
              {ME}
              <br />
              <span className="text-soft">{title}</span>
            </span>
            <Avatar name={ME} className="ms-1" />
          </div>
        </div>
        <nav aria-label="Objects" className="flex overflow-x-auto px-4">
          <p className="me-4 flex items-center gap-2 text-lg whitespace-nowrap">
            <Waypoints className="size-5 text-accent" /> Pipewright
          </p>
          {TABS.map((object) => (
            <Link
              key={object}
              to={pathTo(object)}
              aria-current={object === (LIST_OF[screen] ?? screen) ? 'page' : undefined}
              className="border-t-3 border-transparent px-3 pt-1.5 pb-2 -outline-offset-2! hover:bg-well aria-[current]:border-accent aria-[current]:bg-accent/10"
            >
              {titleOf(object)}
            </Link>
          ))}
        </nav>
      </header>
      <main className="grid flex-1 grid-cols-1 content-start gap-3 p-3 pb-14">
        <Outlet />
      </main>
    </div>
  );
}

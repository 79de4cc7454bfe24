import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router';
import { Brand, Emblem } from '../../kit/views/brand';
import { Choice } from '../../kit/views/list-tools';
import { FIRM_NAME, ME } from './data/firm';
import { matters, scope, useScope } from './data/matters';
import { MatterTimer } from './parts/matter-timer';
import { pathTo } from './parts/page';
import './theme.css';

const TABS = {
  dashboard: 'Desk',
  cases: 'Matters',
  clients: 'Clients',
  calendar: 'Calendar',
  documents: 'Documents',
  'time-tracking': 'Time',
  billing: 'Billing',
  trust: 'Trust',
  compliance: 'Compliance',
  reports: 'Reports',
  settings: 'Settings',
};

export default function Shell(): ReactNode {
  const all = matters.use();
  return (
    <div className="app legal flex-col">
      <header className="bg-(--binding) px-4 text-[#f6ecd9] lg:px-8 print:hidden">
        <div className="flex flex-wrap items-center gap-x-6 gap-y-2 py-3.5">
          <div className="me-auto flex min-w-0 items-center gap-3">
            <Emblem>
              <Scale className="size-10 shrink-0 border border-current p-2 text-[#dcbc7a]" />
            </Emblem>
            <div className="min-w-0">
              <Brand fallback={FIRM_NAME} className="serif text-xl leading-tight" />
              <p className="text-[10px] tracking-[0.2em] text-[#dcbc7a] uppercase">
                Barrowgate Practice · {ME}
              </p>
            </div>
          </div>
          <div className="grid w-96 max-w-full grid-cols-1">
            <Choice
              label="Matter in view"
              value={useScope()?.id ?? ''}
              onChange={scope.set}
              options={[
                ['', 'All matters'],
                ...all.map(({ id, name }) => [id, `${id} · ${name}`] as const),
              ]}
            />
          </div>
          <MatterTimer />
        </div>
        <nav aria-label="Practice" className="flex overflow-x-auto">
          {Object.entries(TABS).map(([screen, title]) => (
            <NavLink key={screen} to={pathTo(screen)} className="folder-tab">
              {title}
            </NavLink>
          ))}
        </nav>
      </header>
      <main className="grid flex-1 grid-cols-1 content-start gap-5 px-4 pt-4 pb-16 lg:px-8">
        <Outlet />
      </main>
    </div>
  );
}

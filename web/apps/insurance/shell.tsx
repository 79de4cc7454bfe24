import { Umbrella } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router';
import { insurance } from '../../../src/catalog/apps/insurance';
import { wholeMoney } from '../../kit/data/numbers';
import { Brand } from '../../kit/views/brand';
import { ME, users } from './data/staff';
import { pathTo } from './parts/files';
import { WorkQueue } from './parts/work-queue';
import './theme.css';

export default function Shell(): ReactNode {
  const me = users.use().find(({ name }) => name === ME);
  return (
    <div className="app insurance flex-col">
      <header className="flex min-h-10 flex-wrap items-center gap-x-4 bg-(--bar) px-3 text-white print:hidden">
        <p className="flex items-center gap-2 text-base lg:w-51">
          <Umbrella className="size-5 text-amber-200" />
          <span>
            <strong>Perilworks</strong> Core
          </span>
        </p>
        <Brand fallback="Alderhaven Mutual Insurance" className="flex-1 text-sm" />
        {me && (
          <p className="text-xs max-md:hidden">
            Payment authority {wholeMoney(me.payment)}
            <span className="ms-4 border-s border-white/30 ps-4">
              <strong>{me.name}</strong>, {me.role}
            </span>
          </p>
        )}
      </header>
      <div className="flex flex-1 max-lg:flex-col">
        <WorkQueue />
        <div className="flex min-w-0 flex-1 flex-col px-2 pt-2">
          <nav aria-label="Folders" className="folder-tabs print:hidden">
            {insurance.screens.map(({ path, title }) => (
              <NavLink key={path} to={pathTo(path)}>
                {title}
              </NavLink>
            ))}
          </nav>
          <main className="flex-1 border-x border-(--manila-edge) bg-card">
            <Outlet />
          </main>
        </div>
      </div>
    </div>
  );
}

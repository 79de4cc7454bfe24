import clsx from 'clsx';
import { Hexagon, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Outlet } from 'react-router';
import { nth } from '../../kit/data/seeded';
import { Brand } from '../../kit/views/brand';
import { isRunning, safetyCases } from './data/safety';
import { scope, useInStudy } from './data/scope';
import { ME, SPONSOR, display } from './data/team';
import { trials } from './data/trials';
import { MODULES, pathTo, usePlace } from './parts/modules';
import { ScopeSwitcher } from './parts/scope-switcher';
import './theme.css';

export default function Shell(): ReactNode {
  const { trialId, screen } = usePlace();
  const { study } = scope.use();
  const current = trials.find(trialId)?.id ?? (study || nth(trials.all(), 0).id);
  const running = useInStudy(safetyCases.use()).filter(isRunning).length;
  return (
    <div className={clsx('app pharma flex-col', display.use().compact && '[--cell:2px_8px]!')}>
      <header className="flex flex-wrap items-center gap-x-4 gap-y-2 bg-(--band) px-4 py-2 text-white print:hidden">
        <p className="flex items-center gap-2 text-lg font-light tracking-wide lg:w-44">
          <Hexagon className="size-5 text-(--mark)" strokeWidth={3} /> Cohortline
        </p>
        <ScopeSwitcher />
        <Brand fallback={SPONSOR} className="ms-auto font-semibold" />
        <p className="border-s border-white/30 ps-4 text-xs leading-tight max-lg:hidden">
          {ME}
          <br />
          Study Director
        </p>
      </header>
      <div className="flex flex-1 max-lg:flex-col">
        <nav aria-label="Modules" className="binder print:hidden">
          {MODULES.map(({ name, screens }, zone) => (
            <div key={name}>
              <p>
                <span>0{zone + 1}</span> {name}
              </p>
              {screens.map((each) => (
                <Link
                  key={each.path}
                  to={each.ofStudy ? pathTo('trials', current, each.path) : pathTo(each.path)}
                  aria-current={each === screen ? 'page' : undefined}
                >
                  {each.title}
                  {each.path === 'adverse-events' && running > 0 && (
                    <small aria-hidden>{running}</small>
                  )}
                </Link>
              ))}
            </div>
          ))}
          <p className="mt-auto flex items-center gap-2 px-4 py-2 text-[11px] text-soft max-lg:hidden">
            <ShieldCheck className="size-4 text-safe" /> GxP validated · Release 14.2
          </p>
        </nav>
        <main className="grid min-w-0 flex-1 grid-cols-1 content-start gap-3 px-4 pt-3 pb-14">
          <Outlet />
        </main>
      </div>
    </div>
  );
}

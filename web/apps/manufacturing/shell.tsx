import { Crosshair, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink, Outlet } from 'react-router';
import { Brand, Emblem } from '../../kit/views/brand';
import { COMPANY, PAGES } from './data/company';
import { CUSTOMER } from './data/quotes';
import { Footer } from './parts/footer';
import './theme.css';

export default function Shell(): ReactNode {
  return (
    <div className="app manufacturing flex-col">
      <header className="border-b bg-card print:hidden">
        <div className="wrap flex flex-wrap items-center gap-x-8 gap-y-2 py-3">
          <Link to={PAGES.home} className="display me-auto flex min-w-0 items-center gap-2 text-lg">
            <Emblem>
              <Crosshair className="size-7 shrink-0 text-accent" />
            </Emblem>
            <Brand fallback={COMPANY} />
          </Link>
          <nav aria-label="Site" className="flex gap-7 font-semibold">
            {Object.entries(PAGES).map(([name, path]) => (
              <NavLink
                key={name}
                end
                to={path}
                className="border-b-2 border-transparent py-1 capitalize hover:border-line aria-[current]:border-accent"
              >
                {name}
              </NavLink>
            ))}
          </nav>
          <p className="flex items-center gap-1.5 text-sm text-soft max-lg:hidden">
            <UserRound className="size-4" /> {CUSTOMER.name}
          </p>
          <Link to={PAGES.services} className="call-to-action max-sm:hidden">
            Request a quote
          </Link>
        </div>
      </header>
      <main className="flex-1">
        <Outlet />
      </main>
      <Footer />
    </div>
  );
}

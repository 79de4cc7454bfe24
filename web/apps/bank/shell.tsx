import { Leaf } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { Brand, Emblem } from '../../kit/views/brand';
import { Avatar } from '../../kit/views/record';
import { BANK, CUSTOMER } from './data/accounts';
import { SECTIONS, useSection } from './parts/sections';
import './theme.css';

export default function Shell(): ReactNode {
  const [section, show] = useSection();
  return (
    <div className="app bank flex-col">
      <header className="bg-(--forest) text-white print:hidden">
        <div className="mx-auto flex max-w-330 flex-wrap items-center gap-x-8 gap-y-3 px-4 py-4 sm:px-6">
          <div className="flex min-w-0 items-center gap-2 text-xl font-extrabold tracking-tight">
            <Emblem>
              <Leaf className="size-6 shrink-0 text-lime-300" />
            </Emblem>
            <Brand fallback={BANK} />
          </div>
          <nav aria-label="Banking" className="flex flex-wrap gap-1">
            {SECTIONS.map((each) => (
              <button
                key={each}
                type="button"
                aria-current={each === section ? 'page' : undefined}
                className="rounded-full px-4 py-2 font-semibold outline-lime-200! hover:bg-white/10 aria-[current]:bg-lime-200 aria-[current]:text-emerald-950"
                onClick={() => show(each)}
              >
                {each}
              </button>
            ))}
          </nav>
          <p className="ms-auto flex items-center gap-2.5 max-lg:hidden">
            {CUSTOMER.name} <Avatar name={CUSTOMER.name} />
          </p>
        </div>
      </header>
      <main className="flex-1 pb-16">
        <Outlet />
      </main>
    </div>
  );
}

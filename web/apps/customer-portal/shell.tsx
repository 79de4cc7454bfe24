import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { Brand } from '../../kit/views/brand';
import { Avatar } from '../../kit/views/record';
import { CUSTOMER, ME } from './data/account';
import { SECTIONS, usePlace } from './parts/place';
import './theme.css';

export default function Shell(): ReactNode {
  const [{ section }, go] = usePlace();
  return (
    <div className="app customer-portal flex-col">
      <header className="border-b bg-card print:hidden">
        <div className="mx-auto flex max-w-6xl flex-wrap items-center justify-between gap-x-4 gap-y-2 px-4 py-2.5">
          <p className="flex items-center gap-2 text-xl font-extrabold tracking-tight">
            <Radio className="size-8 rounded-[10px] bg-accent p-1.5 text-on-accent" /> Relaywise
          </p>
          <nav aria-label="Sections" className="flex overflow-x-auto rounded-full bg-well p-1">
            {SECTIONS.map((each) => (
              <button
                key={each}
                type="button"
                aria-current={each === section ? 'page' : undefined}
                onClick={() => go(each)}
                className="rounded-full px-4 py-1.5 font-bold whitespace-nowrap text-soft -outline-offset-2! hover:text-ink aria-[current]:bg-card aria-[current]:text-accent aria-[current]:shadow-sm"
              >
                {each}
              </button>
            ))}
          </nav>
          <div className="flex min-w-0 items-center gap-2.5">
            <Brand fallback={CUSTOMER} className="font-bold" />
            <Avatar name={ME} />
          </div>
        </div>
      </header>
      <main className="flex-1 pb-16">
        <Outlet />
      </main>
    </div>
  );
}

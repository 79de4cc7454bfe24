import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { Brand } from '../../kit/views/brand';
import './theme.css';

export default function Shell(): ReactNode {
  return (
    <div className="app chainproof certificates flex-col">
      <header className="border-b bg-card print:hidden">
        <div className="mx-auto flex h-11 max-w-5xl items-center justify-between gap-4 px-4">
          <p className="value flex items-center gap-2 font-bold">
            <Link2 className="size-5 text-accent" /> chainproof
          </p>
          <Brand fallback="Larkfield Trust Services" className="text-soft" />
        </div>
      </header>
      <main className="mx-auto grid w-full max-w-5xl grid-cols-1 gap-4 p-4 pb-16">
        <Outlet />
      </main>
    </div>
  );
}

import { useEffect, type ReactNode } from 'react';
import { Link, Outlet } from 'react-router';
import { Brand } from '../../kit/views/brand';
import { FIRM, ME, controls, preferences } from './data/desk';
import { conversations } from './data/messages';
import { useTick } from './data/quotes';
import { INDEXES, MACRO } from './data/securities';
import { CommandLine } from './parts/command-line';
import { Last, Move } from './parts/figures';
import { FunctionKeys } from './parts/function-keys';
import { pathTo } from './parts/functions';
import './theme.css';

const TAPE = [...INDEXES.slice(0, 3), ...MACRO];

export default function Shell(): ReactNode {
  const { live, tape, blue, large } = preferences.use();
  const { halted } = controls.use();
  const unread = conversations.use().filter((each) => each.unread).length;
  useEffect(() => {
    if (!live) return undefined;
    const timer = setInterval(() => useTick.setState((tick) => tick + 1), 1000);
    return () => clearInterval(timer);
  }, [live]);
  return (
    <div className="app finance flex-col" data-blue={blue} data-large={large}>
      <header className="top-0 z-20 grid grid-cols-1 gap-1 bg-black p-1 md:sticky print:hidden">
        <div className="flex flex-wrap items-center gap-x-4 gap-y-1 px-1">
          <b className="text-[1.25em] tracking-widest text-accent">TICKWELL</b>
          <CommandLine />
          <Link to={pathTo('msg')} className="link">
            {unread} unread
          </Link>
          <b className={live ? 'text-safe' : 'text-caution'}>{live ? 'LIVE' : 'FROZEN'}</b>
          {halted && <b className="bg-danger px-1.5 text-black">TRADING HALTED</b>}
          <span className="text-soft">{ME}</span>
          <Brand fallback={FIRM} className="max-w-64 font-bold" />
        </div>
        <FunctionKeys />
        {tape && (
          <ul
            aria-label="Tape"
            className="flex h-[1.5em] flex-wrap justify-between gap-x-4 overflow-hidden bg-well px-2"
          >
            {TAPE.map((each) => (
              <li key={each.id} className="flex gap-2">
                <span className="text-accent">{each.id}</span> <Last of={each} /> <Move of={each} />
              </li>
            ))}
          </ul>
        )}
      </header>
      <main className="flex flex-1 flex-col gap-1 px-1">
        <Outlet />
      </main>
      <footer className="flex min-h-16 items-center ps-2 pe-16 text-soft print:hidden">
        Type a ticker, a function or a line number, then GO. Prices are simulated and every company
        is invented.
      </footer>
    </div>
  );
}

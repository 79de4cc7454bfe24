import { CalendarRange, ChartColumn, Forward, Inbox, Settings, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { pathTo, useScreen } from './paths';

const TOOLS = [
  ['in-basket', 'In Basket', Inbox],
  ['schedule', 'Schedule', CalendarRange],
  ['referrals', 'Referrals', Forward],
  ['reports', 'Reports', ChartColumn],
  ['admin', 'Privacy', ShieldCheck],
  ['settings', 'Settings', Settings],
] as const;

export function Toolbar(): ReactNode {
  const current = useScreen();
  return (
    <nav data-echo aria-label="Toolbar" className="flex overflow-x-auto">
      {TOOLS.map(([screen, title, Icon]) => (
        <Link
          key={screen}
          to={pathTo(screen)}
          aria-current={screen === current ? 'page' : undefined}
          className="flex items-center gap-1.5 rounded-sm px-2.5 py-1 whitespace-nowrap -outline-offset-2! hover:bg-white/15 aria-[current]:bg-white/20"
        >
          <Icon className="size-4 text-teal-300" /> {title}
        </Link>
      ))}
    </nav>
  );
}

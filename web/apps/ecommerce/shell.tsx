import clsx from 'clsx';
import {
  BadgePercent,
  ChartColumn,
  House,
  Inbox,
  KeyRound,
  Landmark,
  Settings,
  ShoppingBag,
  Tag,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router';
import { Brand } from '../../kit/views/brand';
import { Avatar } from '../../kit/views/record';
import { ME, STORE_NAME } from './data/store';
import { useWork } from './data/work';
import { pathTo } from './parts/paths';
import { StoreSearch } from './parts/store-search';
import './theme.css';

type Entry = [screen: string, title: string, icon?: LucideIcon];

const SELLING: Entry[] = [
  ['dashboard', 'Home', House],
  ['orders', 'Orders', Inbox],
  ['fulfillment', 'Pick and pack'],
  ['fraud', 'Fraud review'],
  ['products', 'Products', Tag],
  ['vendors', 'Vendors'],
  ['customers', 'Customers', UserRound],
  ['marketing', 'Marketing', BadgePercent],
  ['analytics', 'Analytics', ChartColumn],
  ['payments', 'Payouts', Landmark],
];
const STORE: Entry[] = [
  ['settings', 'Settings', Settings],
  ['admin', 'Staff and API keys', KeyRound],
];

export default function Shell(): ReactNode {
  const work = useWork();
  const counts: Record<string, number> = {
    orders: work.toPack.length + work.held.length,
    fulfillment: work.toPack.length,
    fraud: work.held.length,
    products: work.low.length,
  };
  const link = ([screen, title, Icon]: Entry): ReactNode => (
    <NavLink
      key={screen}
      to={pathTo(screen)}
      className={clsx(
        'flex h-7.5 items-center gap-2.5 rounded-lg px-2 whitespace-nowrap hover:bg-page aria-[current]:bg-card aria-[current]:font-semibold aria-[current]:text-ink',
        Icon ? 'font-medium' : 'text-soft md:ps-8.5',
      )}
    >
      {Icon && <Icon className="size-4" />} {title}
      {Boolean(counts[screen]) && (
        <span className="ms-auto rounded-lg bg-ink/8 px-1.5 text-xs font-medium text-ink">
          {counts[screen]}
        </span>
      )}
    </NavLink>
  );
  return (
    <div className="app ecommerce flex-col bg-[#171717]! dark:bg-black!">
      <header className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-2.5 text-white print:hidden">
        <p className="flex flex-1 items-center gap-1.5 text-lg font-bold tracking-tight italic">
          <ShoppingBag className="size-5.5 text-lime-400" /> tillhouse
        </p>
        <StoreSearch />
        <div className="flex min-w-0 flex-1 items-center justify-end gap-2">
          <Brand fallback={STORE_NAME} className="font-semibold" />
          <Avatar name={ME} className="text-xs" />
        </div>
      </header>
      <div className="flex flex-1 rounded-t-xl bg-page max-md:flex-col">
        <nav
          aria-label="Store"
          className="shrink-0 rounded-tl-xl bg-(--rail) max-md:overflow-x-auto max-md:rounded-tr-xl md:w-56 print:hidden"
        >
          <div className="top-0 flex p-3 md:sticky md:flex-col">
            {SELLING.map(link)}
            <p className="mt-5 mb-1 px-2 text-xs font-semibold text-soft max-md:hidden">Store</p>
            {STORE.map(link)}
          </div>
        </nav>
        <main className="grid min-w-0 flex-1 grid-cols-1 content-start gap-4 p-4 pb-16 lg:px-6">
          <Outlet />
        </main>
      </div>
    </div>
  );
}

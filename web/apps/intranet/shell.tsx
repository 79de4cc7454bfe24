import { Flame, Mail, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Outlet } from 'react-router';
import { Brand } from '../../kit/views/brand';
import { Avatar } from '../../kit/views/record';
import { letters } from './data/mail';
import { COMPANY, ME } from './data/people';
import { MegaMenu } from './parts/mega-menu';
import { HOME, pathTo, profilePath } from './parts/paths';
import './theme.css';

const PILL = 'flex h-9 items-center gap-1.5 rounded-full px-3 hover:bg-white/12';

export default function Shell(): ReactNode {
  const unread = letters
    .use()
    .filter((letter) => letter.unread && letter.folder === 'Inbox').length;
  return (
    <div className="app intranet flex-col">
      <header className="on-pine relative z-10 flex min-h-15 flex-wrap items-center gap-x-8 px-4 lg:px-8 print:hidden">
        <Link to={HOME} className="flex min-w-0 items-center gap-3 py-2">
          <span className="serif flex items-center gap-1.5 text-2xl font-semibold">
            <Flame className="size-6 text-[#f0b450]" /> Hearthside
          </span>
          <Brand fallback={COMPANY} className="border-s border-white/30 ps-3" />
        </Link>
        <MegaMenu />
        <div className="ms-auto flex items-center gap-1 py-1">
          <Link to={pathTo('chat')} className={PILL}>
            <MessagesSquare className="size-4" /> Chat
          </Link>
          <Link to={pathTo('email')} aria-label="Mail" className={PILL}>
            <Mail className="size-4" /> Mail
            {unread > 0 && (
              <span className="rounded-full bg-[#f0b450] px-1.5 text-xs font-bold text-black">
                {unread}
              </span>
            )}
          </Link>
          <Link to={profilePath(ME.id)} aria-label="My profile" className={PILL}>
            <Avatar name={ME.name} className="text-xs" /> {ME.name}
          </Link>
        </div>
      </header>
      <main className="grid flex-1 grid-cols-1">
        <Outlet />
      </main>
    </div>
  );
}

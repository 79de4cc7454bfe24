import { ChevronDown } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link, NavLink, useLocation } from 'react-router';
import { useView } from '../../../kit/state/view';
import { LEAD_STORY, openStory } from '../data/news';
import { Illustration } from './illustration';
import { HOME, pathTo } from './paths';
import { MENUS } from './places';

const ITEM =
  'flex items-center gap-1 border-b-3 border-transparent px-2 pt-[3px] font-medium whitespace-nowrap -outline-offset-2! hover:bg-white/10 aria-expanded:bg-white/10 aria-[current]:border-[#f0b450] sm:px-3.5 max-sm:text-[13px]';

export function MegaMenu(): ReactNode {
  const [open, setOpen] = useView('menu', '');
  const { pathname } = useLocation();
  const close = (): void => setOpen('');
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (open && key === 'Escape') close();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
  return (
    <nav aria-label="Site" className="flex min-h-10 flex-wrap self-stretch">
      <NavLink end to={HOME} className={ITEM} onClick={close}>
        News
      </NavLink>
      {Object.entries(MENUS).map(([name, places]) => (
        <button
          key={name}
          type="button"
          className={ITEM}
          aria-expanded={open === name}
          aria-current={places.some(({ screen }) => pathTo(screen) === pathname) || undefined}
          onClick={() => setOpen(open === name ? '' : name)}
        >
          {name} <ChevronDown className="size-3.5 max-sm:hidden" />
        </button>
      ))}
      {open && (
        <>
          <div
            aria-hidden
            className="absolute inset-x-0 top-full h-[calc(100dvh-1.75rem-100%)] bg-black/35"
            onClick={close}
          />
          <div className="absolute inset-x-0 top-full grid grid-cols-1 gap-6 border-b bg-card p-6 text-ink shadow-xl md:grid-cols-4 lg:px-8 [&_a]:outline-accent!">
            {Object.entries(MENUS).map(([name, places]) => (
              <div
                key={name}
                className={name === open ? 'rounded-md bg-well p-3' : 'p-3 max-md:hidden'}
              >
                <p className="kicker mb-1 px-2 text-accent">{name}</p>
                {places.map(({ screen, title, about, Icon }) => (
                  <Link
                    key={screen}
                    to={pathTo(screen)}
                    onClick={close}
                    className="group flex gap-3 p-2"
                  >
                    <Icon className="mt-1 size-5 shrink-0 text-soft" />
                    <span>
                      <span className="serif block text-[17px] font-semibold group-hover:underline">
                        {title}
                      </span>
                      <span className="text-[13px] text-soft">{about}</span>
                    </span>
                  </Link>
                ))}
              </div>
            ))}
            <Link
              to={HOME}
              className="max-md:hidden"
              onClick={() => {
                close();
                openStory.set(LEAD_STORY.id);
              }}
            >
              <Illustration of={LEAD_STORY.picture} className="h-44 w-full rounded-md" />
              <span className="kicker mt-3 block text-accent">Top story</span>
              <span className="serif text-lg leading-snug font-semibold">{LEAD_STORY.title}</span>
            </Link>
          </div>
        </>
      )}
    </nav>
  );
}

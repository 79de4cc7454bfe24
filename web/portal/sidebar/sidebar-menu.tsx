import clsx from 'clsx';
import {
  ChevronRight,
  ExternalLink,
  FlaskConical,
  LayoutGrid,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink, useLocation, useNavigate } from 'react-router';
import { tileAt } from '../../../src/catalog/tile-at';
import { afterPaint } from '../../kit/after-paint';
import { slot } from '../../kit/state/visitor';
import { ICONS } from '../icons';
import { launch } from '../tiles/launch';
import { useShownGroups, type ShownGroup, type ShownTile } from '../tiles/shown-tiles';
import { setSidebar } from './sidebar-state';

const ITEM =
  'flex min-h-8 w-full items-center gap-2.5 rounded-md px-2 text-start text-[13px] -outline-offset-2! hover:bg-well hover:text-ink aria-[current=page]:bg-accent/10 aria-[current=page]:text-ink [&>svg]:shrink-0';

/** Only the groups that were opened or closed by hand. The others follow the page. */
const chosen = slot<Record<string, boolean>>('view', 'sidebar.groups', {});

interface MenuProps {
  iconsOnly?: boolean;
  onChosen?: () => void;
}

function Label({
  icon: Icon,
  text,
  iconsOnly,
}: { icon?: LucideIcon; text: string } & MenuProps): ReactNode {
  return (
    <>
      {Icon && <Icon className="size-4 text-soft" />}
      <span
        className={
          iconsOnly ? 'sr-only' : 'line-clamp-2 my-1 flex-1 leading-4 font-medium wrap-anywhere'
        }
      >
        {text}
      </span>
    </>
  );
}

/** Scrolls the sidebar alone. `scrollIntoView` would also move where Tab starts from. */
function reveal(item: HTMLElement | null): () => void {
  return afterPaint(() => {
    const sidebar = item?.closest('[data-sidebar]');
    if (!item || !sidebar) return;
    const [inner, outer] = [item.getBoundingClientRect(), sidebar.getBoundingClientRect()];
    sidebar.scrollTop +=
      Math.max(inner.bottom - outer.bottom, 0) + Math.min(inner.top - outer.top, 0);
  });
}

function TileItem({
  tile,
  current,
  onChosen,
}: { tile: ShownTile; current: boolean } & MenuProps): ReactNode {
  const navigate = useNavigate();
  const title = (
    <span title={tile.title} className={clsx('truncate', tile.hidden && 'italic')}>
      {tile.title}
    </span>
  );
  return tile.route && !tile.external ? (
    <Link
      ref={current ? reveal : undefined}
      to={tile.route}
      aria-current={current ? 'page' : undefined}
      className={ITEM}
      onClick={onChosen}
    >
      {title}
    </Link>
  ) : (
    <button
      type="button"
      className={clsx(ITEM, 'text-soft')}
      onClick={() => launch(tile, navigate)}
    >
      {title} {tile.external && <ExternalLink className="size-3 rtl:-scale-x-100" />}
    </button>
  );
}

const GroupItem = memo(function GroupItem({
  group,
  currentTile,
  ...menu
}: { group: ShownGroup; currentTile?: string } & MenuProps): ReactNode {
  const all = chosen.use();
  const open = !menu.iconsOnly && (all[group.id] ?? currentTile !== undefined);
  function toggle(): void {
    chosen.set({ ...all, [group.id]: !open });
    if (menu.iconsOnly) setSidebar(true);
  }
  return (
    <li>
      <button
        type="button"
        aria-expanded={open}
        title={group.title}
        className={clsx(ITEM, 'group')}
        onClick={toggle}
      >
        <Label icon={ICONS[group.icon]} text={group.title} {...menu} />
        {!menu.iconsOnly && (
          <ChevronRight className="size-3.5 text-soft transition-transform group-aria-expanded:rotate-90 rtl:-scale-x-100 rtl:group-aria-expanded:-rotate-90" />
        )}
      </button>
      {open && (
        <ul className="ms-[15px] mb-1 border-s ps-2.5">
          {group.tiles.map((tile) => (
            <li key={tile.id}>
              <TileItem tile={tile} current={tile.id === currentTile} {...menu} />
            </li>
          ))}
        </ul>
      )}
    </li>
  );
});

export function SidebarMenu(menu: MenuProps): ReactNode {
  const { t } = useTranslation();
  const here = tileAt(useLocation().pathname);
  const groups = useShownGroups();
  const pages = [
    { to: '/', icon: LayoutGrid, text: t('frame.dashboard') },
    { to: '/secdemo', icon: FlaskConical, text: t('labs.title') },
  ];
  return (
    <nav data-echo aria-label={t('frame.sidebar')} className="p-2">
      {pages.map(({ to, icon, text }) => (
        <NavLink
          key={to}
          to={to}
          end
          title={menu.iconsOnly ? text : undefined}
          className={ITEM}
          onClick={menu.onChosen}
        >
          <Label icon={icon} text={text} {...menu} />
        </NavLink>
      ))}
      <ul className="mt-2 border-t pt-2">
        {groups?.map((group) => (
          <GroupItem
            key={group.id}
            group={group}
            currentTile={here?.group === group.id ? here.id : undefined}
            {...menu}
          />
        ))}
      </ul>
    </nav>
  );
}

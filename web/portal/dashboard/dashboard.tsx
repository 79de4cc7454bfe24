import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GROUPS, type Group } from '../../../src/catalog/groups';
import type { ArrangedTile } from '../../../src/core/tile';
import { slot } from '../../kit/state/visitor';
import { useTileSettings } from '../settings';
import { TileGrid, useShownTiles } from './tile-grid';

const openGroups = slot<string[]>(
  'view',
  'dashboard.open',
  GROUPS.filter((group) => group.openByDefault).map(({ id }) => id),
);

function TileGroup({ group, tiles }: { group: Group; tiles: ArrangedTile[] }): ReactNode {
  const { t } = useTranslation();
  const opened = openGroups.use();
  const open = opened.includes(group.id);
  const toggle = (): void =>
    openGroups.set(open ? opened.filter((id) => id !== group.id) : [...opened, group.id]);
  return (
    <section aria-labelledby={group.id} className="border-t">
      <div className="relative flex items-center gap-3 py-3.5">
        <h2 id={group.id} className="text-[15px] font-semibold tracking-tight">
          <button
            type="button"
            aria-expanded={open}
            onClick={toggle}
            className="group flex items-center gap-2 text-start after:absolute after:inset-0"
          >
            <ChevronRight className="size-4 shrink-0 text-soft transition-transform group-aria-expanded:rotate-90 rtl:-scale-x-100 rtl:group-aria-expanded:-rotate-90" />
            {group.title}
          </button>
        </h2>
        <p className="truncate text-[13px] text-soft max-md:hidden">{group.description}</p>
        {group.needsConnector && (
          <span className="rounded-full border px-2 py-0.5 text-xs whitespace-nowrap text-caution">
            {t('needsConnector')}
          </span>
        )}
        <span className="ms-auto text-[13px] text-soft tabular-nums">{tiles.length}</span>
      </div>
      {open && (
        <div className="pb-7">
          <TileGrid tiles={tiles} />
        </div>
      )}
    </section>
  );
}

export function Dashboard(): ReactNode {
  const { t } = useTranslation();
  const { isError } = useTileSettings();
  const tiles = useShownTiles();
  return (
    <>
      <div
        aria-hidden
        className="pointer-events-none absolute inset-x-0 top-0 -z-10 h-96 bg-radial-[at_50%_0%] from-accent/12 to-transparent to-70%"
      />
      <div className="py-9">
        <h1 className="text-3xl font-semibold tracking-tight">{t('headline')}</h1>
        <p className="mt-2 text-[15px] text-soft">{t('intro')}</p>
      </div>
      {isError && (
        <p role="status" className="mb-4 text-sm text-caution">
          {t('settingsUnavailable')}
        </p>
      )}
      {!tiles && (
        <p role="status" className="text-sm text-soft">
          {t('loadingSettings')}
        </p>
      )}
      {GROUPS.map((group) => {
        const own = tiles?.filter((tile) => tile.group === group.id) ?? [];
        return own.length > 0 && <TileGroup key={group.id} group={group} tiles={own} />;
      })}
    </>
  );
}

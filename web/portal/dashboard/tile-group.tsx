import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GROUPS } from '../../../src/catalog/groups';
import { slot, toggled } from '../../kit/state/visitor';
import { Badge } from '../../kit/ui/badge';
import type { ShownGroup } from '../tiles/shown-tiles';
import { TileGrid } from '../tiles/tile-grid';

const opened = slot<string[]>(
  'view',
  'dashboard.open',
  GROUPS.filter((group) => group.openByDefault).map(({ id }) => id),
);
/** A search opens every group that it finds something in, and leaves the usual ones as they were. */
export const closedInSearch = slot<string[]>('view', 'dashboard.closed-in-search', []);

export function TileGroup({
  group,
  searching,
}: {
  group: ShownGroup;
  searching: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const [usual, closed] = [opened.use(), closedInSearch.use()];
  const open = searching ? !closed.includes(group.id) : usual.includes(group.id);
  const toggle = (): void =>
    searching
      ? closedInSearch.set(toggled(closed, group.id))
      : opened.set(toggled(usual, group.id));
  return (
    <section aria-labelledby={group.id} className="border-b last:border-0">
      <div className="relative flex items-center gap-3 py-3.5">
        <h2 id={group.id} className="text-[15px] font-semibold tracking-tight @2xl:shrink-0">
          <button
            type="button"
            aria-expanded={open}
            onClick={toggle}
            className="group flex items-center gap-2 rounded-sm text-start after:absolute after:inset-0"
          >
            <ChevronRight className="size-4 shrink-0 text-soft transition-transform group-aria-expanded:rotate-90 rtl:-scale-x-100 rtl:group-aria-expanded:-rotate-90" />
            {group.title}
          </button>
        </h2>
        <p className="truncate text-[13px] text-soft @max-2xl:hidden">{group.description}</p>
        {group.needsConnector && <Badge tone="caution">{t('dashboard.needsConnector')}</Badge>}
        <span className="ms-auto text-[13px] text-soft tabular-nums">{group.tiles.length}</span>
      </div>
      {open && (
        <div className="pb-7">
          <TileGrid tiles={group.tiles} />
        </div>
      )}
    </section>
  );
}

import { Search, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { slot } from '../../kit/state/visitor';
import { Button } from '../../kit/ui/button';
import { FavoritesCard } from '../favorites/favorites-card';
import { useBelowFold } from '../frame/below-fold';
import { PageHeading, useDocumentTitle } from '../frame/page-heading';
import { useFlag } from '../portal-state';
import { useTileSettings } from '../settings';
import { useShownGroups, useShownTiles } from '../tiles/shown-tiles';
import { RecentCard } from './recent-card';
import { ScenarioCard } from './scenario-card';
import { TileGroup, closedInSearch } from './tile-group';

const searched = slot<string>('view', 'dashboard.search', '');

function search(text: string): void {
  searched.set(text);
  closedInSearch.set([]);
}

function SearchField(): ReactNode {
  const { t } = useTranslation();
  return (
    <search className="relative w-full @2xl:w-64">
      <Search className="pointer-events-none absolute start-3 top-2.5 size-4 text-soft" />
      <input
        type="search"
        aria-label={t('dashboard.search')}
        placeholder={t('dashboard.search')}
        value={searched.use()}
        onChange={({ target }) => search(target.value)}
        className="h-9 w-full rounded-lg border bg-card ps-9 pe-3 text-sm shadow-xs -outline-offset-1! placeholder:text-soft"
      />
    </search>
  );
}

export function Dashboard(): ReactNode {
  const { t } = useTranslation();
  const query = searched.use().trim();
  const [settings, tiles, groups] = [
    useTileSettings().data,
    useShownTiles(),
    useShownGroups(query),
  ];
  const [belowFold, hasFavorites] = [useBelowFold(), useFlag('favorites')];
  useDocumentTitle();
  return (
    <>
      <PageHeading title={t('dashboard.headline')} intro={t('dashboard.intro')}>
        <SearchField />
      </PageHeading>
      {!tiles && (
        <p role="status" className="text-sm text-soft">
          {t('dashboard.loadingSettings')}
        </p>
      )}
      {tiles && !settings && (
        <p
          role="status"
          className="mb-3 flex flex-wrap gap-x-3 rounded-xl border border-caution/30 bg-caution/8 px-4 py-2.5 text-[13px]"
        >
          <strong className="font-semibold text-caution">{t('dashboard.settingsFailed')}</strong>
          <span>{t('dashboard.settingsUnavailable')}</span>
        </p>
      )}
      {tiles && !query && (
        <div
          data-echo
          className="mb-4 grid grid-cols-1 gap-3 @md:grid-cols-2 @md:@max-4xl:*:first:col-span-2 @4xl:auto-cols-fr @4xl:grid-flow-col @4xl:grid-cols-none"
        >
          <ScenarioCard />
          {hasFavorites && <FavoritesCard tiles={tiles} />}
          <RecentCard tiles={tiles} />
        </div>
      )}
      {groups?.slice(0, belowFold ? undefined : 1).map((group) => (
        <TileGroup key={group.id} group={group} searching={query !== ''} />
      ))}
      {query && groups?.length === 0 && (
        <div
          role="status"
          className="grid justify-items-center gap-3 rounded-xl border border-dashed px-4 py-16 text-center text-sm wrap-anywhere text-soft"
        >
          <SearchX className="size-6" />
          {t('dashboard.noMatch', { query })}
          <Button className="text-ink" onClick={() => search('')}>
            {t('dashboard.clearSearch')}
          </Button>
        </div>
      )}
    </>
  );
}

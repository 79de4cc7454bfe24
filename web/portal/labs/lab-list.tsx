import { Check, ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { findLab } from '../../../src/catalog/labs';
import { ASSESSMENT_PATH } from '../../../src/core/assessment';
import { STOPPERS } from '../../../src/core/lab';
import { slot } from '../../kit/state/visitor';
import { Badge } from '../../kit/ui/badge';
import { Button, buttonClass } from '../../kit/ui/button';
import { INPUT } from '../../kit/ui/input';
import { useBelowFold } from '../frame/below-fold';
import { PageHeading, useDocumentTitle } from '../frame/page-heading';
import { useShownGroups, useShownTiles, type ShownTile } from '../tiles/shown-tiles';
import { TileGrid } from '../tiles/tile-grid';
import { STATUSES, progress, statusOf } from './progress';
import { ProgressCard } from './progress-card';

type Filters = Partial<Record<'query' | 'group' | 'stopper' | 'status', string>>;
const filters = slot<Filters>('view', 'labs.filters', {});

function Filter({
  name,
  any,
  options,
}: {
  name: keyof Filters;
  any: string;
  options: (readonly [value: string, label: string])[];
}): ReactNode {
  const all = filters.use();
  return (
    <select
      aria-label={any}
      value={all[name] ?? ''}
      onChange={({ target }) => filters.set({ ...all, [name]: target.value })}
      className={INPUT}
    >
      {[['', any] as const, ...options].map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

function LabStatus({ tile }: { tile: ShownTile }): ReactNode {
  const { t } = useTranslation();
  const status = statusOf(progress.use()[tile.id]);
  if (status === 'new')
    return findLab(tile.id)?.modelled && <Badge>{t('verdict.basis.modelled')}</Badge>;
  return (
    <Badge tone={status === 'done' ? 'safe' : 'caution'}>
      {status === 'done' && <Check className="me-1 inline size-3" />}
      {t(`progress.${status}`)}
    </Badge>
  );
}

export default function LabList(): ReactNode {
  const { t } = useTranslation();
  const [chosen, all] = [filters.use(), progress.use()];
  const [tiles, topics, found] = [
    useShownTiles(),
    useShownGroups(),
    useShownGroups(String(chosen.query ?? '')),
  ];
  const belowFold = useBelowFold();
  useDocumentTitle(t('labs.title'));

  const passes = ({ id, group }: ShownTile): boolean =>
    findLab(id)?.stoppers.some((who) => !chosen.stopper || who === chosen.stopper) === true &&
    (!chosen.group || group === chosen.group) &&
    (!chosen.status || statusOf(all[id]) === chosen.status);
  const groups = found
    ?.map((group) => ({
      ...group,
      tiles: group.tiles.filter(passes).map((tile) => ({ ...tile, external: false })),
    }))
    .filter((group) => group.tiles.length > 0);

  return (
    <>
      <PageHeading title={t('labs.title')} intro={t('labs.intro')}>
        <Link to={ASSESSMENT_PATH} className={buttonClass()}>
          <ClipboardCheck /> {t('assessment.link')}
        </Link>
      </PageHeading>
      <ProgressCard labs={tiles?.flatMap(({ id }) => findLab(id) ?? []) ?? []} />
      <search data-echo className="mt-4 grid grid-cols-2 gap-2 @3xl:grid-cols-[2fr_1fr_1fr_1fr]">
        <input
          type="search"
          aria-label={t('labs.search')}
          placeholder={t('labs.search')}
          value={chosen.query ?? ''}
          onChange={({ target }) => filters.set({ ...chosen, query: target.value })}
          className={INPUT}
        />
        <Filter
          name="group"
          any={t('labs.anyTopic')}
          options={
            topics
              ?.filter((group) => group.tiles.some(({ id }) => findLab(id)))
              .map(({ id, title }) => [id, title]) ?? []
          }
        />
        <Filter
          name="stopper"
          any={t('labs.whoCanStop')}
          options={STOPPERS.map((who) => [who, t(`labs.${who}`)])}
        />
        <Filter
          name="status"
          any={t('progress.any')}
          options={STATUSES.map((status) => [status, t(`progress.${status}`)])}
        />
      </search>
      {!groups && (
        <p role="status" className="mt-6 text-sm text-soft">
          {t('dashboard.loadingSettings')}
        </p>
      )}
      {groups?.slice(0, belowFold ? undefined : 2).map(({ id, title, tiles: own }) => (
        <section key={id} aria-label={title}>
          <h2 className="pt-6 pb-3 text-[15px] font-semibold tracking-tight">{title}</h2>
          <TileGrid tiles={own} Status={LabStatus} />
        </section>
      ))}
      {groups?.length === 0 && (
        <p
          role="status"
          className="mt-6 grid justify-items-center gap-3 rounded-xl border border-dashed py-16 text-sm text-soft"
        >
          {t('palette.noMatch')}
          <Button className="text-ink" onClick={() => filters.set({})}>
            {t('labs.clearFilters')}
          </Button>
        </p>
      )}
    </>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { findLab } from '../../../src/catalog/labs';
import { PageHeading, useDocumentTitle } from '../frame/page-heading';
import { useShownTiles } from '../tiles/shown-tiles';
import { TileGrid } from '../tiles/tile-grid';

export default function LabList(): ReactNode {
  const { t } = useTranslation();
  const tiles = useShownTiles()?.filter(({ id }) => findLab(id));
  useDocumentTitle(t('labs.title'));
  return (
    <>
      <PageHeading title={t('labs.title')} intro={t('labs.intro')} />
      <h2 className="sr-only">{t('labs.all')}</h2>
      <TileGrid tiles={tiles ?? []} />
    </>
  );
}

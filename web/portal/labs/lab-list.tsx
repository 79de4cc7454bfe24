import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { findLab } from '../../../src/catalog/labs';
import { TileGrid, useShownTiles } from '../dashboard/tile-grid';

export function LabList(): ReactNode {
  const { t } = useTranslation();
  const tiles = useShownTiles()?.filter(({ id }) => findLab(id));
  return (
    <>
      <div className="py-9">
        <h1 className="text-3xl font-semibold tracking-tight">{t('labs')}</h1>
        <p className="mt-2 text-[15px] text-soft">
          Each attack really runs, between toy sites. The verdict is what this browser did.
        </p>
      </div>
      <h2 className="sr-only">All labs</h2>
      <TileGrid tiles={tiles ?? []} />
    </>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, ScrollRestoration, useNavigation } from 'react-router';
import { readStoredObject, writeStored } from '../../kit/state/storage';
import { useNoteVisits } from '../dashboard/recent';
import { useDrawn, useReportDrawn } from '../drawn';
import { usePresence } from '../presence';
import { useLinkOptions } from './link-options';
import { Overlays } from './overlays';

const SCROLL_KEY = 'demoportal_scroll';
// The router trusts what it finds there, and with anything but an object no link would work.
writeStored(
  'sessionStorage',
  SCROLL_KEY,
  JSON.stringify(readStoredObject('sessionStorage', SCROLL_KEY)),
);

export function Root(): ReactNode {
  const { t } = useTranslation();
  const loading = useNavigation().state === 'loading';
  const generation = useDrawn((drawn) => drawn.generation);
  useReportDrawn();
  useLinkOptions();
  useNoteVisits();
  usePresence();
  return (
    <>
      {loading && (
        <div
          role="progressbar"
          aria-label={t('loading')}
          className="fixed inset-x-0 top-0 z-50 h-0.5 animate-rise bg-accent [animation-delay:150ms]"
        />
      )}
      <Outlet key={generation} />
      <Overlays />
      <ScrollRestoration storageKey={SCROLL_KEY} />
    </>
  );
}

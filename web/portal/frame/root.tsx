import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import { Toaster } from 'sonner';
import { findRoute } from '../../../src/catalog/routes';
import { usePortalName } from '../branding';
import { drawingOf, useDrawn } from '../drawn';
import { useLooks } from '../looks';
import { PaletteHost } from '../palette/palette-host';
import { AttackScene } from '../simulator/attack-scene';
import { SimulatorPanel } from '../simulator/panel';
import { Konami } from '../themes/konami';
import { useLinkOptions } from './link-options';

/** Tells the bridge which page is on screen. */
export function useReportDrawn(): void {
  const { key } = useLocation();
  const generation = useDrawn((drawn) => drawn.generation);
  useLayoutEffect(
    () => useDrawn.setState({ onScreen: drawingOf(generation, key) }),
    [generation, key],
  );
}

export function Root(): ReactNode {
  const { pathname } = useLocation();
  const loading = useNavigation().state === 'loading';
  const generation = useDrawn((drawn) => drawn.generation);
  const appearance = useLooks((looks) => looks.appearance);
  const portalName = usePortalName();
  useReportDrawn();
  useLinkOptions();
  useEffect(() => {
    document.title =
      pathname === '/'
        ? portalName
        : `${findRoute(pathname)?.title ?? 'Page not found'} · ${portalName}`;
  }, [pathname, portalName]);

  return (
    <>
      {loading && (
        <div
          role="progressbar"
          aria-label="Loading"
          className="fixed inset-x-0 top-0 z-50 h-0.5 animate-rise bg-accent [animation-delay:150ms]"
        />
      )}
      <Outlet key={generation} />
      <SimulatorPanel />
      <AttackScene />
      <PaletteHost />
      <Konami />
      <Toaster
        theme={appearance}
        position="bottom-right"
        visibleToasts={3}
        duration={4000}
        gap={14}
        richColors
      />
      <ScrollRestoration />
    </>
  );
}

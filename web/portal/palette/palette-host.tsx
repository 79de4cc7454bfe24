import { Suspense, lazy, useEffect, type ReactNode } from 'react';
import { slot } from '../../kit/state/visitor';

const Palette = lazy(() => import('./palette'));

export const paletteOpen = slot<boolean>('view', 'palette.open', false);

function onShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.code !== 'KeyK') return;
  event.preventDefault();
  paletteOpen.set(!paletteOpen.get());
}

/** Listens for Ctrl or Cmd + K. The palette itself is loaded when it is first opened. */
export function PaletteHost(): ReactNode {
  const open = paletteOpen.use();
  useEffect(() => {
    window.addEventListener('keydown', onShortcut);
    return () => window.removeEventListener('keydown', onShortcut);
  }, []);
  return <Suspense>{open && <Palette onClose={() => paletteOpen.set(false)} />}</Suspense>;
}

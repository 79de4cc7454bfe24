import clsx from 'clsx';
import { useSyncExternalStore, type ReactNode } from 'react';
import { SidebarMenu } from './sidebar-menu';
import { useSidebar, wideScreen } from './sidebar-state';

function onWidthChange(listener: () => void): () => void {
  wideScreen.addEventListener('change', listener);
  return () => wideScreen.removeEventListener('change', listener);
}

export function Sidebar(): ReactNode {
  const { expanded } = useSidebar();
  if (!useSyncExternalStore(onWidthChange, () => wideScreen.matches)) return null;
  return (
    <div
      data-sidebar={expanded ? 'expanded' : 'collapsed'}
      className={clsx(
        'sticky top-13 h-[calc(100dvh-3.25rem)] shrink-0 overflow-x-hidden overflow-y-auto border-e bg-card print:hidden',
        expanded ? 'w-64 [scrollbar-width:thin]' : 'w-12 [scrollbar-width:none]',
      )}
    >
      <SidebarMenu iconsOnly={!expanded} />
    </div>
  );
}

import { useLayoutEffect, useRef, type RefObject } from 'react';

/**
 * Scrolls to the element as a run starts, if a third of the victim's view in it is below the window.
 * Nobody would see the attack there, and a browser draws no frame that is out of sight.
 */
export function useInSight(run: string | undefined): RefObject<HTMLDivElement | null> {
  const scene = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = scene.current?.querySelector('[data-tab-place]')?.getBoundingClientRect();
    if (run && view && view.bottom - view.height / 3 > innerHeight) scene.current?.scrollIntoView();
  }, [run]);
  return scene;
}

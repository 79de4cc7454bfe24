import { useLayoutEffect } from 'react';

/** Scrolls to the lab's scene, if more than this share of the victim's view is below the window. */
function scrollToScene(share: number): void {
  const place = document.querySelector('[data-tab-place]');
  const view = place?.getBoundingClientRect();
  if (view && view.bottom - view.height * share > innerHeight)
    place?.closest('[data-lab-scene]')?.scrollIntoView();
}

/** A lab's own window does not scroll with the page, so all of its place must be in sight before it opens. */
export const makeRoomForWindow = (): void => scrollToScene(0);

/** Nobody would see an attack below the window, and a browser draws no frame that is out of sight. */
export function useInSight(run: string | undefined): void {
  useLayoutEffect(() => {
    if (run) scrollToScene(1 / 3);
  }, [run]);
}

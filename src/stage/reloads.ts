import type { CDPSession } from 'playwright-core';

/** Reports each reload of a tab that its page did not ask for: F5, or a clicker's slideshow button. */
export async function watchReloads(tab: CDPSession, report: () => void): Promise<void> {
  const [{ targetInfo }] = await Promise.all([
    tab.send('Target.getTargetInfo'),
    tab.send('Page.enable'),
  ]);
  let requested = false;
  tab.on('Page.frameRequestedNavigation', ({ frameId, reason }) => {
    if (frameId === targetInfo.targetId) requested = reason === 'reload';
  });
  tab.on('Page.frameStartedNavigating', ({ frameId, navigationType }) => {
    if (frameId !== targetInfo.targetId) return;
    if (navigationType.startsWith('reload') && !requested) report();
    requested = false;
  });
}

import type { CDPSession } from 'playwright-core';

/**
 * Reports each move of a tab that its page did not ask for: F5, a clicker's slideshow button, a swipe back.
 * The protocol does not say who asked for Back, so a page that `mayGoBack` by itself is left to do so.
 */
export async function watchStrayMoves(
  tab: CDPSession,
  mayGoBack: () => boolean,
  report: (move: 'reloaded' | 'traversed') => void,
): Promise<void> {
  const [{ targetInfo }] = await Promise.all([
    tab.send('Target.getTargetInfo'),
    tab.send('Page.enable'),
  ]);
  let requested = false;
  let traversing = false;
  tab.on('Page.frameRequestedNavigation', ({ frameId, reason }) => {
    if (frameId === targetInfo.targetId) requested = reason === 'reload';
  });
  tab.on('Page.frameStartedNavigating', ({ frameId, navigationType }) => {
    if (frameId !== targetInfo.targetId) return;
    if (navigationType.startsWith('reload') && !requested) report('reloaded');
    requested = false;
    traversing = navigationType.startsWith('history') && !mayGoBack();
  });
  // Any sooner, and the tab would arrive after the show had put it right.
  const arrive = (frameId: string): void => {
    if (frameId !== targetInfo.targetId || !traversing) return;
    traversing = false;
    report('traversed');
  };
  tab.on('Page.navigatedWithinDocument', ({ frameId }) => arrive(frameId));
  tab.on('Page.frameNavigated', ({ frame }) => arrive(frame.id));
}

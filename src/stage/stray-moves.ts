import type { CDPSession } from 'playwright-core';

/** The address bar, a bookmark or Home. A page's or an extension's move is recorded as a `link`. */
const BY_HAND = /^(typed|address_bar|generated|keyword|auto_bookmark)/;

interface Watch {
  /** An outside page may go Back by itself, or need a person to sign in elsewhere. */
  isOutside: () => boolean;
  /** The stage's own loads are recorded as typed too. */
  isSteered: () => boolean;
  report: (move: 'reloaded' | 'traversed' | 'left') => void;
}

/** Whether a person sent the tab to the page that it is on. False if the tab is gone. */
export async function wasSentByHand(tab: CDPSession): Promise<boolean> {
  try {
    // The browser passes this on to a new page only once it has that page in its history.
    await tab.send('Page.getFrameTree');
    const { currentIndex, entries } = await tab.send('Page.getNavigationHistory');
    return BY_HAND.test(entries[currentIndex]?.transitionType ?? '');
  } catch {
    return false;
  }
}

/** Reports each move of a tab that its page did not ask for: F5, a swipe back, a typed address. */
export async function watchStrayMoves(
  tab: CDPSession,
  { isOutside, isSteered, report }: Watch,
): Promise<void> {
  const [{ targetInfo }] = await Promise.all([
    tab.send('Target.getTargetInfo'),
    tab.send('Page.enable'),
  ]);
  let requested: string | undefined;
  let underWay: 'traversed' | 'left' | undefined;
  tab.on('Page.frameRequestedNavigation', ({ frameId, reason }) => {
    if (frameId === targetInfo.targetId) requested = reason;
  });
  tab.on('Page.frameStartedNavigating', ({ frameId, navigationType }) => {
    if (frameId !== targetInfo.targetId) return;
    if (navigationType.startsWith('reload') && requested !== 'reload') report('reloaded');
    const leaves = navigationType === 'differentDocument' && !requested && !isSteered();
    const move = navigationType.startsWith('history') ? 'traversed' : leaves ? 'left' : undefined;
    underWay = isOutside() ? undefined : move;
    requested = undefined;
  });
  // Any sooner, and the tab would arrive after the show had put it right.
  const arrive = async (frameId: string): Promise<void> => {
    if (frameId !== targetInfo.targetId || !underWay) return;
    const move = underWay;
    underWay = undefined;
    if (move === 'traversed' || (await wasSentByHand(tab))) report(move);
  };
  tab.on('Page.navigatedWithinDocument', ({ frameId }) => void arrive(frameId));
  tab.on('Page.frameNavigated', ({ frame }) => void arrive(frame.id));
}

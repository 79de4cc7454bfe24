import type { CDPSession } from 'playwright-core';

/**
 * Brings a tab out from behind another. One that is in front already is left alone, since its window
 * would take the focus from the console. So is any in a browser that is too old to say which is.
 */
export async function uncover(tab: CDPSession): Promise<void> {
  const [{ targetInfo }, { targetInfos }] = await Promise.all([
    tab.send('Target.getTargetInfo'),
    tab.send('Target.getTargets', { filter: [{ type: 'tab' }] }),
  ]);
  // The protocol links a page to its tab by nothing but the address.
  const isCovered = targetInfos.some(
    ({ url, embedderData }) =>
      url === targetInfo.url && String(embedderData?.tabActive) === 'false',
  );
  if (isCovered) await tab.send('Page.bringToFront');
}

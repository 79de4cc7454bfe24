import type { CDPSession } from 'playwright-core';
import { within } from '../core/waiting';

/** Longer than the stage leaves a dialog up. */
const SILENCE_MS = 3000;

/** An error is an answer too. */
function answers(tab: CDPSession): Promise<boolean> {
  const asked = Promise.allSettled([tab.send('Runtime.evaluate', { expression: '0' })]);
  return within(asked, SILENCE_MS, '').then(
    () => true,
    () => false,
  );
}

/**
 * Frees a page from a script that never ends, or from a move to a site that never answers, during
 * which the browser holds back every call. Tells whether it had to.
 */
export async function freeIfStuck(tab: CDPSession): Promise<boolean> {
  if (await answers(tab)) return false;
  void Promise.allSettled([tab.send('Page.stopLoading'), tab.send('Runtime.terminateExecution')]);
  // If no script is running, the browser ends the next one, which had better be this.
  await answers(tab);
  return true;
}

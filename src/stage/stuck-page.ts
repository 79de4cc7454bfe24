import type { CDPSession } from 'playwright-core';
import { within } from '../core/waiting';

/** Longer than the stage leaves a dialog up. */
const SILENCE_MS = 3000;

/** An error is an answer too. A page that has Print open still gives this one. */
function answers(tab: CDPSession): Promise<boolean> {
  const asked = Promise.allSettled([tab.send('Runtime.evaluate', { expression: '0' })]);
  return within(asked, SILENCE_MS, '').then(
    () => true,
    () => false,
  );
}

/**
 * Frees a page from a script that never ends, or from a move to a site that never answers, during
 * which the browser holds back every call. A page whose process has frozen cannot be freed.
 */
export async function freeIfStuck(tab: CDPSession): Promise<'well' | 'freed' | 'frozen'> {
  if (await answers(tab)) return 'well';
  void Promise.allSettled([tab.send('Page.stopLoading'), tab.send('Runtime.terminateExecution')]);
  // If no script is running, the browser ends the next one, which had better be this.
  return (await answers(tab)) ? 'freed' : 'frozen';
}

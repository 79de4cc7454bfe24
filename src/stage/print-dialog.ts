import type { CDPSession } from 'playwright-core';
import type { AgentMethod } from '../core/agent';
import { within } from '../core/waiting';
import { READING_MS } from './dialogs';

// The browser's Print dialog keeps all input from its tab, and stops the script that opened it.

const PRINT_PAGE = /^(chrome|edge):\/\/print\//;
const CLOSING_MS = 3000;
const LOOK_MS = 500;
const ENDS_CLICK = new Set<AgentMethod>(['endGuard', 'settle']);

const ignore = (): undefined => undefined;

/** The dialog is a page of the browser's own. It closes by this message, and not by `Target.closeTarget`. */
const CLOSE = JSON.stringify({
  id: 1,
  method: 'Runtime.evaluate',
  params: { expression: "chrome.send('dialogClose')" },
});

async function findDialog(tab: CDPSession): Promise<string | undefined> {
  const [{ targetInfo }, { targetInfos }] = await Promise.all([
    tab.send('Target.getTargetInfo'),
    tab.send('Target.getTargets'),
  ]);
  // Nothing but the title tells this tab's dialog from that of another.
  return targetInfos.find(({ url, title }) => PRINT_PAGE.test(url) && title === targetInfo.title)
    ?.targetId;
}

async function close(tab: CDPSession): Promise<void> {
  const targetId = await findDialog(tab);
  if (!targetId) return;
  const { sessionId } = await tab.send('Target.attachToTarget', { targetId });
  await tab.send('Target.sendMessageToTarget', { sessionId, message: CLOSE });
}

/** A tab that is gone, or silent, has none to close. */
export function closePrintDialog(tab: CDPSession): Promise<void> {
  return within(close(tab), CLOSING_MS, '').catch(ignore);
}

/**
 * Waits for an answer that the dialog may hold up, and closes that once the room has had a look.
 * The calls that end a click give up instead, since the click was made in order to open it.
 */
export function pastPrintDialog<T>(
  tab: CDPSession,
  method: AgentMethod,
  answer: Promise<T>,
  mayClose: () => boolean,
): Promise<T> {
  let looking: NodeJS.Timeout;
  const givenUp = new Promise<never>((_resolve, reject) => {
    const giveUp = (dialog?: string): unknown => dialog && reject(new Error('Print is open.'));
    looking = ENDS_CLICK.has(method)
      ? setInterval(() => void findDialog(tab).then(giveUp, ignore), LOOK_MS)
      : setInterval(() => mayClose() && void closePrintDialog(tab), READING_MS);
    looking.unref();
  });
  return Promise.race([answer, givenUp]).finally(() => clearInterval(looking));
}

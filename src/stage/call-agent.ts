import type { CDPSession } from 'playwright-core';
import type { AgentMethod } from '../core/agent';
import { messageOf } from '../core/errors';
import { DESCRIBE_PAGE, explainOtherPage, type OtherPage } from './refusals';

const REPLACED = /target navigated|context was destroyed|Cannot find (default execution )?context/;

/** A call that is sent during a reload runs in the new page at once, before its agent has loaded. */
const UNTIL_PARSED = `new Promise((resolve) => document.readyState === 'loading'
  ? document.addEventListener('readystatechange', resolve)
  : resolve())`;

/** Unlike page.evaluate, this is no user gesture unless asked, so it unlocks nothing for the page. */
export async function callAgent(
  cdp: CDPSession,
  method: AgentMethod,
  args: unknown[],
  userGesture: boolean,
): Promise<unknown> {
  const { result, exceptionDetails } = await cdp
    .send('Runtime.evaluate', {
      expression: `${UNTIL_PARSED}.then(() => window.demoportalAgent
        ? demoportalAgent.call(...${JSON.stringify([method, args])}).then((answer) => ({ answer }))
        : { other: ${DESCRIBE_PAGE} })`,
      awaitPromise: true,
      returnByValue: true,
      userGesture,
    })
    .catch((error: unknown) => {
      if (!REPLACED.test(messageOf(error))) throw error;
      throw new Error('The page was reloaded or left in mid-step.', { cause: error });
    });
  if (exceptionDetails)
    throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  const { answer, other } = result.value as { answer?: unknown; other?: OtherPage };
  if (other) throw explainOtherPage(other);
  return answer;
}

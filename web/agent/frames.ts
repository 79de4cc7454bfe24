import { within } from '../../src/core/waiting';
import { isShown } from './search';

// Agents in toy frames are reached through their parent. A frame only ever answers, or reports a
// key that it heard; what becomes of that is for the portal's own agent to decide.

type Message =
  | { kind: 'hello' }
  | { kind: 'goodbye' }
  | { kind: 'ask'; id: number; method: string; args: unknown[] }
  | { kind: 'answer'; id: number; value: unknown }
  | { kind: 'key'; key: string };

const ANSWER_MS = 2500;
const withAgent = new WeakSet<MessageEventSource>();
const waiting = new Map<number, { frame: HTMLIFrameElement; resolve: (value: unknown) => void }>();
let questions = 0;

export const isTop = window.parent === window;

function post(to: Window | null, message: Message): void {
  to?.postMessage({ demoportal: message }, '*');
}

export function reportKey(key: string): void {
  post(window.parent, { kind: 'key', key });
}

/** The frames that a person can see into, and that have an agent. */
export function openFrames(): HTMLIFrameElement[] {
  return [...document.querySelectorAll('iframe')].filter(
    (frame) =>
      frame.contentWindow &&
      withAgent.has(frame.contentWindow) &&
      isShown(frame) &&
      getComputedStyle(frame).opacity !== '0',
  );
}

export function askFrame(
  frame: HTMLIFrameElement,
  method: string,
  args: unknown[],
): Promise<unknown> {
  questions += 1;
  const id = questions;
  const answer = new Promise((resolve) => waiting.set(id, { frame, resolve }));
  post(frame.contentWindow, { kind: 'ask', id, method, args });
  return within(answer, ANSWER_MS, 'A frame did not answer.').finally(() => waiting.delete(id));
}

export function joinFrames(
  answer: (method: string, args: unknown[]) => unknown,
  onKey: (key: string) => void,
): void {
  async function receive(source: MessageEventSource | null, message: Message): Promise<void> {
    if (!source) return;
    if (message.kind === 'hello') withAgent.add(source);
    if (message.kind === 'goodbye') withAgent.delete(source);
    if (message.kind === 'answer') {
      const question = waiting.get(message.id);
      if (question?.frame.contentWindow === source) question.resolve(message.value);
    }
    if (message.kind === 'key') {
      // Believed only if the browser agrees: that frame has the focus, and a person just acted.
      const focused =
        document.activeElement instanceof HTMLIFrameElement &&
        document.activeElement.contentWindow === source;
      if (focused && navigator.userActivation.isActive) onKey(message.key);
    }
    if (message.kind === 'ask' && source === window.parent && !isTop) {
      post(window.parent, {
        kind: 'answer',
        id: message.id,
        value: await answer(message.method, message.args),
      });
    }
  }
  window.addEventListener('message', (event: MessageEvent<{ demoportal?: Message } | null>) => {
    if (!event.data?.demoportal) return;
    // The agent loads first, so the page's own listeners never see its traffic.
    event.stopImmediatePropagation();
    void receive(event.source, event.data.demoportal);
  });
  if (isTop) return;
  post(window.parent, { kind: 'hello' });
  window.addEventListener('pagehide', () => post(window.parent, { kind: 'goodbye' }));
}

import { within } from '../../src/core/waiting';

// An agent in a toy frame or tab is reached by postMessage from the page that holds or opened it.
// It only ever answers, or reports a key that it heard; the portal's agent decides what follows.

type Message =
  | { kind: 'hello'; load: number; path: string }
  | { kind: 'ask'; id: number; method: string; args: unknown[] }
  | { kind: 'answer'; id: number; value?: unknown; error?: string }
  | { kind: 'key'; key: string };

interface Waiting {
  peer: Window;
  resolve: (value: unknown) => void;
  reject: (error: Error) => void;
}

const ANSWER_MS = 4000;
/** A hidden tab's timers run once a second, and a reloaded opener learns of its tab this way. */
const HELLO_MS = 500;
const SILENCE_MS = 2500;

const heard = new WeakMap<Window, { load: number; at: number }>();
const waiting = new Map<number, Waiting>();
let questions = 0;
let leavingUntil = 0;

export const isTop = window.parent === window;
export const isToy = location.pathname.startsWith('/r/') && document.currentScript !== null;
/** The window whose agent may ask this one. */
const superior = isTop ? (isToy ? (window.opener as Window | null) : null) : window.parent;

function post(to: Window | null, message: Message): void {
  to?.postMessage({ demoportal: message }, '*');
}

export function reportKey(key: string): void {
  post(superior, { kind: 'key', key });
}

export const hasSpoken = (peer: Window): boolean => heard.has(peer);

export const isOlder = (peer: Window): boolean =>
  (heard.get(peer)?.load ?? Infinity) < performance.timeOrigin;

export function hasAgent(peer: Window | null | undefined): boolean {
  const at = peer && !peer.closed ? heard.get(peer)?.at : undefined;
  return at !== undefined && performance.now() - at < SILENCE_MS;
}

export function askPeer(peer: Window, method: string, args: unknown[]): Promise<unknown> {
  questions += 1;
  const id = questions;
  const answer = new Promise((resolve, reject) => waiting.set(id, { peer, resolve, reject }));
  post(peer, { kind: 'ask', id, method, args });
  return within(answer, ANSWER_MS, 'The toy page did not answer.').finally(() =>
    waiting.delete(id),
  );
}

export interface PeerHandlers {
  answer: (method: string, args: unknown[]) => unknown;
  /** The host in `address` is the browser's word, and the rest the page's own. */
  onHello: (peer: Window, address: string) => void;
  onKey: (peer: Window, key: string) => void;
}

export function joinPeers({ answer, onHello, onKey }: PeerHandlers): void {
  async function receive(peer: Window, origin: string, message: Message): Promise<void> {
    if (message.kind === 'key') return onKey(peer, message.key);
    if (message.kind === 'hello') {
      // Questions that were put to the page before this one will never be answered.
      const moved = heard.get(peer)?.load !== message.load;
      if (moved)
        for (const each of waiting.values())
          if (each.peer === peer) each.reject(new Error('The toy page was replaced.'));
      heard.set(peer, { load: message.load, at: performance.now() });
      return onHello(peer, `${origin}/${message.path}`);
    }
    const { id } = message;
    if (message.kind === 'answer') {
      const question = waiting.get(id);
      if (question?.peer !== peer) return;
      return message.error === undefined
        ? question.resolve(message.value)
        : question.reject(new Error(message.error));
    }
    // A page that is on its way out leaves the question to the next one, whose hello ends the wait.
    if (peer !== superior || performance.now() < leavingUntil) return;
    try {
      post(peer, { kind: 'answer', id, value: await answer(message.method, message.args) });
    } catch (error) {
      post(peer, {
        kind: 'answer',
        id,
        error: error instanceof Error ? error.message : 'It failed.',
      });
    }
  }

  window.addEventListener('message', (event: MessageEvent<{ demoportal?: Message } | null>) => {
    if (!event.data?.demoportal || !event.source) return;
    // The agent loads first, so the page's own listeners never see its traffic.
    event.stopImmediatePropagation();
    void receive(event.source as Window, event.origin, event.data.demoportal);
  });
  if (!superior) return;
  window.addEventListener('beforeunload', () => (leavingUntil = performance.now() + SILENCE_MS));
  const hello = (): void =>
    post(superior, {
      kind: 'hello',
      load: performance.timeOrigin,
      path: location.pathname.slice(1) + location.search,
    });
  document.addEventListener('DOMContentLoaded', () => {
    hello();
    setInterval(hello, HELLO_MS);
  });
}

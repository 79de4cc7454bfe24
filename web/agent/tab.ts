import { eventually } from '../../src/core/waiting';
import { askPeer, hasAgent } from './peers';

const OPENING_MS = 3000;
const SILENT = 'The toy tab was closed, or shows some other page.';

let current: Window | undefined;

/** The toy tab that this page has opened. */
export const tab = {
  is: (peer: Window): boolean => peer === current,

  /** After a reload, the tab's next hello is how this page finds it again. */
  notice(peer: Window): void {
    if ((!current || current.closed) && peer.top === peer && peer.opener === window) current = peer;
  },

  openTab(url: string): boolean {
    tab.closeTab();
    current = window.open(url) ?? undefined;
    return current !== undefined;
  },

  hasTab: (): boolean => hasAgent(current),

  awaitTab: (): Promise<void> =>
    eventually(
      () => (hasAgent(current) ? Promise.resolve() : Promise.reject(new Error(SILENT))),
      OPENING_MS,
      new AbortController().signal,
    ),

  inTab: (method: string, args: unknown[]): Promise<unknown> =>
    current && hasAgent(current)
      ? askPeer(current, method, args)
      : Promise.reject(new Error(SILENT)),

  closeTab(): void {
    current?.close();
    current = undefined;
  },
};

import type { TabLoss } from '../../src/core/agent';
import { eventually } from '../../src/core/waiting';
import { askPeer, hasAgent, hasSpoken, isOlder } from './peers';

const OPENING_MS = 3000;
const WINDOW = { width: 560, height: 480, leastHeight: 300 };
/** A window's title and address bars, which the height that is asked for leaves out. */
const BARS_HEIGHT = 60;
const SILENT = 'The toy tab was closed, or shows some other page.';

let current: Window | undefined;
/** A tab from before a reload is then not wanted either, though it may not have been found yet. */
let hasClosed = false;
/** These close themselves once tidied. Taken up again, one would be closed early by the next run. */
const released = new WeakSet<Window>();

/** A window's measures ignore the page's zoom. The toolbar swells one ratio, and a side panel the other. */
function pageZoom(): number {
  // A headless page is given a screen of its own size, and may be larger than its window.
  if (innerWidth === screen.width && innerHeight === screen.height) return 1;
  return Math.min(outerWidth / innerWidth, outerHeight / innerHeight);
}

/** A lab's window lies over the place that the page keeps for it, beside the outsider's console. */
function placement(): string {
  const box = document.querySelector('[data-tab-place]')?.getBoundingClientRect();
  if (!box) return '';
  const zoom = pageZoom();
  const room = zoom * (innerHeight - box.top);
  const [left, top] = [screenX + zoom * box.left, screenY + outerHeight - room];
  const width = Math.max(zoom * box.width, WINDOW.width);
  // A window that would overhang the screen is pushed up, over the verdict.
  const fitting = Math.min(Math.max(zoom * box.height, WINDOW.height), room);
  const height = Math.max(fitting, WINDOW.leastHeight) - BARS_HEIGHT;
  return `popup,left=${left},top=${top},width=${width},height=${height}`;
}

/** The toy tab that this page has opened. */
export const tab = {
  is: (peer: Window): boolean => peer === current,

  /** After a reload, the tab's next hello is how this page finds it again. */
  notice(peer: Window): void {
    if (peer === current || released.has(peer) || peer.top !== peer || peer.opener !== window)
      return;
    if (hasClosed && isOlder(peer)) peer.close();
    else if (!current || current.closed) current = peer;
  },

  openTab(url: string): boolean {
    tab.closeTab();
    current = window.open(url, '_blank', placement()) ?? undefined;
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

  steerTab(url: string, letGo: boolean): boolean {
    const steered = current?.closed === false;
    if (steered) current?.location.replace(url);
    if (letGo && current) {
      released.add(current);
      current = undefined;
    }
    return steered;
  },

  placesTab: (): boolean => placement() !== '',

  liesOverPage: (): boolean => current?.closed === false && tab.placesTab(),

  raiseTab: (): void => current?.focus(),

  tabLoss(): TabLoss | undefined {
    if (!current?.closed) return undefined;
    return hasSpoken(current) ? 'tab-closed' : 'tab-cut-off';
  },

  closeTab(): void {
    hasClosed = true;
    current?.close();
    current = undefined;
  },
};

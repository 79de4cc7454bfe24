// The agent: a small script in every portal and toy page. It does nothing until a stage calls it.
import { FRAME_ADDRESS_EVENT, type AnchorAgent, type PortalBridge } from '../../src/core/agent';
import { clicker } from './clicker';
import { guardKeys } from './key-guard';
import { mirror } from './mirror';
import { dressAsBefore, pageAgent, undress } from './page-agent';
import { isTop, isToy, joinPeers } from './peers';
import { endGuard, guardPress } from './press-guard';
import { tab } from './tab';
import { view } from './view';

function invoke(owner: object, method: string, args: unknown[]): unknown {
  const action = Object.hasOwn(owner, method)
    ? (owner as Record<string, (...given: unknown[]) => unknown>)[method]
    : undefined;
  if (!action) throw new Error(`The agent has no method ${method}.`);
  return action(...args);
}

/** A frame is believed only if the browser agrees: it has the focus, and a person just acted. */
function heardKey(peer: Window, key: string): void {
  const focused =
    document.activeElement instanceof HTMLIFrameElement &&
    document.activeElement.contentWindow === peer;
  if (tab.is(peer) || (focused && navigator.userActivation.isActive)) clicker.hear(key);
}

joinPeers({
  answer: (method, args) => invoke(isTop ? pageAgent : view, method, args),
  onHello(peer, address) {
    tab.notice(peer);
    const frame = [...document.querySelectorAll('iframe')].find(
      ({ contentWindow }) => contentWindow === peer,
    );
    frame?.dispatchEvent(new CustomEvent(FRAME_ADDRESS_EVENT, { detail: address }));
  },
  onKey: heardKey,
});
clicker.install();

if (isTop && !isToy) {
  const own: AnchorAgent = {
    ...pageAgent,
    ...tab,
    mirror,
    guardPress,
    endGuard,
    guardKeys,
    leave() {
      tab.closeTab();
      undress();
    },
  };
  let connect: (bridge: PortalBridge) => void = () => undefined;
  const portal = new Promise<PortalBridge>((resolve) => (connect = resolve));
  window.demoportalAgent = {
    connect,
    call: async (method, args) => invoke(method in own ? own : await portal, method, args),
  };
}

if (isTop) {
  // Injected into a page outside the portal, this runs before there is a document to draw on.
  if (document.documentElement as HTMLElement | null) dressAsBefore();
  else document.addEventListener('DOMContentLoaded', dressAsBefore);
}

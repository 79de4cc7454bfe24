// The agent: a small script in every portal and toy page. It does nothing until a stage calls it.
import type { PortalBridge } from '../../src/core/agent';
import { clicker } from './clicker';
import { isTop, joinFrames } from './frames';
import { dressAsBefore, pageAgent } from './page-agent';
import { view } from './view';

function invoke(owner: object, method: string, args: unknown[]): unknown {
  const action = Object.hasOwn(owner, method)
    ? (owner as Record<string, (...given: unknown[]) => unknown>)[method]
    : undefined;
  if (!action) throw new Error(`The agent has no method ${method}.`);
  return action(...args);
}

joinFrames(
  (method, args) => invoke(view, method, args),
  (key) => clicker.hear(key),
);
clicker.install();

if (isTop) {
  let connect: (bridge: PortalBridge) => void = () => undefined;
  const portal = new Promise<PortalBridge>((resolve) => (connect = resolve));
  window.demoportalAgent = {
    connect,
    call: async (method, args) =>
      invoke(method in pageAgent ? pageAgent : await portal, method, args),
  };
  // Injected into a page outside the portal, this runs before there is a document to draw on.
  if (document.documentElement as HTMLElement | null) dressAsBefore();
  else document.addEventListener('DOMContentLoaded', dressAsBefore);
}

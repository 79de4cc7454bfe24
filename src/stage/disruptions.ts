import { webUrl } from '../core/links';
import type { Listeners } from '../core/listeners';
import { DISRUPTION, type StageEvent } from '../core/stage';

/** One change of network fails all the requests under way, which is one disruption. */
const BURST_MS = 100;

/** The portal's and the toys'. An extension's calls home, and an attached browser's other tabs, are not. */
function isOurs(address: string): boolean {
  const url = webUrl(address);
  return !!url && (/(^|\.)localhost$/.test(url.hostname) || /^\/(r|_toy)\//.test(url.pathname));
}

/**
 * Tells a stage's listeners that its pages lost a request. Chromium drops even those to localhost when the
 * network changes, and no flag stops that. The router, React and older browsers keep a failed load until a reload.
 */
export class Disruptions {
  /** The portal's page may lack a part, until it is loaded anew. */
  spoilt = false;
  #reportedAt = -Infinity;

  constructor(private readonly events: Listeners<StageEvent>) {
    events.add((event) => {
      if (event.type === 'request-failed' && DISRUPTION.test(event.error) && isOurs(event.url))
        this.report();
    });
  }

  report(): void {
    this.spoilt = true;
    if (performance.now() - this.#reportedAt < BURST_MS) return;
    this.#reportedAt = performance.now();
    this.events.emit({ type: 'disrupted' });
  }
}

import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { findTile } from '../catalog/find-tile';
import { findRoute } from '../catalog/routes';
import type { Visitor } from '../core/admin';
import type { VisitMessage } from '../core/api';
import type { BrandKeys } from '../services/brand-keys';
import { liveLink } from '../services/links';
import type { LiveStore } from '../services/live-store';
import type { Recorder } from '../services/recorder';
import { arrivalOf } from './arrival';
import type { Functions } from './functions';

/** For one tab. A person opens far fewer, and the rest are not counted. */
const MOST_EVENTS_A_MINUTE = 120;
const BROWSERS = {
  Edg: 'Edge',
  OPR: 'Opera',
  Firefox: 'Firefox',
  Chrome: 'Chrome',
  Version: 'Safari',
};

function browserOf(agent = ''): string {
  const found = Object.entries(BROWSERS).find(([token]) => agent.includes(`${token}/`));
  return found
    ? `${found[1]} ${Number.parseInt(agent.split(`${found[0]}/`)[1] ?? '') || ''}`.trim()
    : 'Other';
}

/** The open tabs, and what each says that it is showing. */
export class Visitors {
  readonly #here = new Set<Visitor>();

  constructor(
    private readonly parts: {
      live: LiveStore;
      brands: BrandKeys;
      recorder: Recorder;
      functions: Functions;
    },
  ) {}

  list(): Visitor[] {
    return [...this.#here];
  }

  arrive(request: IncomingMessage): { hear: (message: VisitMessage) => void; leave: () => void } {
    const { live, brands, recorder, functions } = this.parts;
    const visitor: Visitor = {
      id: randomUUID(),
      ip: arrivalOf(request).address,
      browser: browserOf(request.headers['user-agent']),
      since: new Date().toISOString(),
      page: '',
      customer: '',
    };
    this.#here.add(visitor);
    let minute = { of: 0, events: 0 };

    function hear(message: VisitMessage): void {
      const of = Math.floor(Date.now() / 60_000);
      minute = { of, events: minute.of === of ? minute.events + 1 : 1 };
      if (minute.events > MOST_EVENTS_A_MINUTE) return;
      if (message.type === 'simulated') {
        const finding = message.blocked
          ? ({ outcome: 'blocked', by: 'simulator' } as const)
          : ({ outcome: 'exposed' } as const);
        return recorder.verdict(randomUUID().slice(0, 13), {
          lab: message.attack,
          basis: 'simulated',
          ...finding,
        });
      }
      const link = liveLink(live.data, message.key, new Date())?.id;
      const customer = brands.byKey(message.key)?.companyName;
      if (message.type === 'at')
        Object.assign(visitor, {
          page: findRoute(message.path)?.title ?? 'Not found',
          customer: customer ?? '',
        });
      if (message.type === 'arrived' && link) recorder.linkOpened(link);
      const tile = message.type === 'opened' && findTile(message.demo);
      if (tile) recorder.opened({ demo: tile.id, customer, link });
      if (tile && live.data.connectors[tile.id]) functions.note(tile.id, 200);
    }
    return { hear, leave: () => this.#here.delete(visitor) };
  }
}

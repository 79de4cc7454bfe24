import type { IncomingMessage } from 'node:http';
import type { AssessmentOrder } from '../core/assessment';
import type { Seat } from '../core/pairing';
import type { RunFeed } from '../core/run';
import type { TabShows } from '../core/tab-show';
import type { Runs } from '../runs/runs';
import type { BrandKeys } from '../services/brand-keys';
import type { LiveStore } from '../services/live-store';
import type { Recorder } from '../services/recorder';
import { arrivalOf } from './arrival';
import type { Controllers } from './controllers';
import type { Functions } from './functions';
import type { Gate } from './gate';
import type { Hosting, Hosts } from './hosts';
import type { Seats } from './seats';
import type { Sites } from './sites';
import type { Visitors } from './visitors';

export interface ServerContext {
  live: LiveStore;
  brands: BrandKeys;
  runs: Runs;
  seats: Seats;
  controllers: Controllers;
  hosting: Hosting;
  hosts: Hosts;
  /** As a browser on this machine has them, unless the context is `asSeenBy` a request. */
  sites: Sites;
  gate: Gate;
  recorder: Recorder;
  visitors: Visitors;
  functions: Functions;
  version: string;
  /** The folder with the built portal, toy pages and agent. */
  dist: string;
  operatorToken: string;
  /** Gives the function that assesses the page in a seat, and resolves when that is over. */
  loadAssessor: () => Promise<
    (portal: { url: string; runs: RunFeed }, seat: Seat, order: AssessmentOrder) => Promise<void>
  >;
  loadTabShows: () => Promise<TabShows>;
}

/** With the sites that this request's browser can reach. */
export function asSeenBy(context: ServerContext, request: IncomingMessage): ServerContext {
  return { ...context, sites: arrivalOf(request).sites };
}

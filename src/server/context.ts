import type { AssessmentOrder } from '../core/assessment';
import type { Seat } from '../core/pairing';
import type { Runs } from '../runs/runs';
import type { BrandKeys } from '../services/brand-keys';
import type { LiveStore } from '../services/live-store';
import type { Seats } from './seats';
import type { Sites } from './sites';

export interface ServerContext {
  live: LiveStore;
  brands: BrandKeys;
  runs: Runs;
  seats: Seats;
  sites: Sites;
  version: string;
  /** The folder with the built portal, toy pages and agent. */
  dist: string;
  operatorToken: string;
  /** Gives the function that assesses the page in a seat, and resolves when that is over. */
  loadAssessor: () => Promise<(seat: Seat, order: AssessmentOrder) => Promise<void>>;
}

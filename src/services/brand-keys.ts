import { brandingSchema, type Branding } from '../core/api';
import { findBrand, newBrandKey } from './brands';
import { liveLink } from './links';
import type { LiveStore } from './live-store';

/** Resolves the keys of live links, of stored brands, and of the bare names that shows in this process have asked for. */
export class BrandKeys {
  readonly #passing = new Map<string, Branding>();

  constructor(private readonly live: LiveStore) {}

  byKey(key: string): Branding | undefined {
    const { data } = this.live;
    const own = liveLink(data, key, new Date())?.brandKey ?? key;
    const stored = data.brands.find((brand) => brand.key === own);
    return stored ? brandingSchema.parse(stored) : this.#passing.get(key);
  }

  /** The key that brands the portal for a customer. An unknown name is shown but not stored. */
  keyFor(customer: string): string {
    return findBrand(this.live.data, customer)?.key ?? this.lend(customer).key;
  }

  /** A key for the bare name, whatever is stored under it. */
  lend(customer: string): { key: string; release: () => void } {
    const key = newBrandKey();
    this.#passing.set(key, {
      companyName: customer,
      logoSvgLight: null,
      logoSvgDark: null,
      faviconDataUrl: null,
    });
    return { key, release: () => this.#passing.delete(key) };
  }
}

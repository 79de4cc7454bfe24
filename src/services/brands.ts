import { randomBytes } from 'node:crypto';
import { brandingSchema, type Branding } from '../core/api';
import { fold } from '../core/text';
import type { LiveStore } from './live-store';

/** Stored brands, and the bare company names that shows in this process have asked for. */
export class Brands {
  readonly #passing = new Map<string, Branding>();

  constructor(private readonly live: LiveStore) {}

  byKey(key: string): Branding | undefined {
    const stored = this.live.data.brands.find((brand) => brand.key === key);
    return stored ? brandingSchema.parse(stored) : this.#passing.get(key);
  }

  /** The key that brands the portal for a customer. An unknown name is shown but not stored. */
  keyFor(customer: string): string {
    const stored = this.live.data.brands.find(
      (brand) => fold(brand.companyName) === fold(customer),
    );
    if (stored) return stored.key;
    const key = randomBytes(16).toString('base64url');
    this.#passing.set(key, {
      companyName: customer,
      logoSvgLight: null,
      logoSvgDark: null,
      faviconDataUrl: null,
    });
    return key;
  }
}

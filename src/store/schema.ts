import { z } from 'zod';
import { brandingSchema, tileSettingsSchema } from '../core/api';
import { DEFAULT_TILE_SETTINGS } from '../core/tile';

/** Raise this only together with a migration from every earlier format. */
export const STORE_VERSION = 1;

export const storeSchema = z.looseObject({
  version: z.literal(STORE_VERSION),
  settings: tileSettingsSchema,
  brands: z.array(brandingSchema.extend({ key: z.string() }).loose()),
  ipAccess: z.looseObject({
    enabled: z.boolean(),
    entries: z.array(z.looseObject({ range: z.string(), label: z.string() })),
    cacheDurationMinutes: z.number().int().nonnegative(),
  }),
  /** Raised by `reset`. A browser that last saw another number drops its demo state. */
  demoEpoch: z.number().int().nonnegative(),
});
export type StoreData = z.infer<typeof storeSchema>;

export function emptyStore(): StoreData {
  return {
    version: STORE_VERSION,
    settings: structuredClone(DEFAULT_TILE_SETTINGS),
    brands: [],
    ipAccess: { enabled: false, entries: [], cacheDurationMinutes: 30 },
    demoEpoch: 0,
  };
}

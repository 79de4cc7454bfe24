import { z } from 'zod';
import { brandingSchema, favoriteSchema, tileSettingsSchema } from '../core/api';
import { DEFAULT_BROWSER_NAME } from '../core/simulator';
import { KINDS } from '../core/test-values';
import { DEFAULT_TILE_SETTINGS } from '../core/tile';

/** Raise this only together with a migration from every earlier format. A new field with a default needs neither. */
export const STORE_VERSION = 1;

const brand = brandingSchema.extend({ key: z.string() }).loose();
const password = z.object({
  N: z.int(),
  r: z.int(),
  p: z.int(),
  salt: z.string(),
  hash: z.string(),
});
const user = z.looseObject({
  id: z.string(),
  email: z.string(),
  roles: z.array(z.string()),
  password,
});
const session = z.looseObject({
  id: z.string(),
  user_id: z.string(),
  tokenHash: z.string(),
  signedInAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
});
const favorite = favoriteSchema.extend({ user_id: z.string() }).loose();

export type StoredBrand = z.infer<typeof brand>;
export type StoredPassword = z.infer<typeof password>;
export type StoredUser = z.infer<typeof user>;
export type StoredSession = z.infer<typeof session>;
export type StoredFavorite = z.infer<typeof favorite>;

export const storeSchema = z.looseObject({
  version: z.literal(STORE_VERSION),
  settings: tileSettingsSchema,
  browserName: z.string().default(DEFAULT_BROWSER_NAME),
  brands: z.array(brand),
  users: z.array(user).default(() => []),
  sessions: z.array(session).default(() => []),
  favorites: z.array(favorite).default(() => []),
  ipAccess: z.looseObject({
    enabled: z.boolean(),
    entries: z.array(z.looseObject({ range: z.string(), label: z.string() })),
    cacheDurationMinutes: z.number().int().nonnegative(),
  }),
  testValues: z.partialRecord(z.enum(KINDS), z.array(z.string())).default(() => ({})),
  /** Raised by `reset`. A browser that last saw another number drops its demo state. */
  demoEpoch: z.number().int().nonnegative(),
});
export type StoreData = z.infer<typeof storeSchema>;

export function emptyStore(): StoreData {
  return storeSchema.parse({
    version: STORE_VERSION,
    settings: DEFAULT_TILE_SETTINGS,
    brands: [],
    ipAccess: { enabled: false, entries: [], cacheDurationMinutes: 30 },
    demoEpoch: 0,
  });
}

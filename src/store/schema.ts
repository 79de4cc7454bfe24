import { z } from 'zod';
import { MOST_RETENTION_DAYS } from '../core/admin';
import { brandingSchema, favoriteSchema, tileSettingsSchema } from '../core/api';
import { DEFAULT_BROWSER_NAME } from '../core/simulator';
import { KINDS } from '../core/test-values';
import { DEFAULT_TILE_SETTINGS } from '../core/tile';

/** Raise this only together with a migration from every earlier format. A new field with a default needs neither. */
export const STORE_VERSION = 1;

/** A user's id. What has none is the team's. */
const owner = z.string().optional();
const brand = brandingSchema.extend({ key: z.string().min(1), owner }).loose();
const link = z.looseObject({
  id: z.string(),
  /** The link's `?key=`. */
  token: z.string().min(1),
  /** Its path and the rest of its query. */
  address: z.string().startsWith('/'),
  brandKey: z.string().optional(),
  customer: z.string(),
  label: z.string(),
  owner,
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().nullable(),
  revoked: z.boolean(),
  opens: z.int().nonnegative(),
});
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
export type StoredLink = z.infer<typeof link>;
export type StoredPassword = z.infer<typeof password>;
export type StoredUser = z.infer<typeof user>;
export type StoredSession = z.infer<typeof session>;
export type StoredFavorite = z.infer<typeof favorite>;

export const storeSchema = z.looseObject({
  version: z.literal(STORE_VERSION),
  settings: tileSettingsSchema,
  browserName: z.string().default(DEFAULT_BROWSER_NAME),
  brands: z.array(brand),
  links: z.array(link).default(() => []),
  flags: z.record(z.string(), z.boolean()).default(() => ({})),
  connectors: z.record(z.string(), z.url({ protocol: /^https?$/ })).default(() => ({})),
  logRetentionDays: z.int().min(1).max(MOST_RETENTION_DAYS).default(MOST_RETENTION_DAYS),
  users: z.array(user).default(() => []),
  sessions: z.array(session).default(() => []),
  favorites: z.array(favorite).default(() => []),
  ipAccess: z.looseObject({
    enabled: z.boolean(),
    linksPass: z.boolean().default(false),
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

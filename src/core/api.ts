import { z } from 'zod';
import { LONGEST_LABEL } from './assessment';
import type { ControllerMessage } from './control';
import { REPLIES } from './gesture';
import { STRAY_LOADS, type PageMessage } from './pairing';
import { ATTACK_TYPES } from './simulator';
import { STAGE_ROLES } from './stage';

const titles = z.array(z.string().max(200)).max(1000);

export const tileSettingsSchema = z.object({
  hidden_modules: titles,
  show_all_tiles: z.boolean(),
  tile_order: titles,
});

export const brandingRequestSchema = z.object({ apiKey: z.string().min(1).max(200) });

export const brandingSchema = z.object({
  companyName: z.string(),
  logoSvgLight: z.string().nullable(),
  logoSvgDark: z.string().nullable(),
  faviconDataUrl: z.string().nullable(),
});
export type Branding = z.infer<typeof brandingSchema>;

const password = z.string().min(1).max(1000);
export const signInSchema = z.object({ email: z.string().min(1).max(1000), password });
export const passwordChangeSchema = z.object({ currentPassword: password, newPassword: password });

export const favoriteSchema = z.object({
  id: z.string(),
  demo_route: z
    .string()
    .max(500)
    .regex(/^\/(?![/\\])\S*$/, 'It must be a path on the portal, such as /secdemo'),
  demo_title: z.string().min(1).max(200),
  demo_icon: z.string().max(100),
  display_order: z.int().nonnegative(),
});
export const newFavoriteSchema = favoriteSchema
  .omit({ id: true })
  .partial({ display_order: true })
  .extend({ demo_icon: favoriteSchema.shape.demo_icon.default('') });

export interface AccessCheck {
  allowed: boolean;
  ip: string;
  message: string;
  cacheDurationMinutes: number;
}

export const runRequestSchema = z.object({
  lab: z.string().max(100),
  defence: z.boolean(),
  pace: z.enum(['human', 'fast', 'by-hand']).default('human'),
});

export const assessmentRequestSchema = z.object({
  label: z.string().trim().max(LONGEST_LABEL).optional(),
  defence: z.boolean().default(false),
  only: z.array(z.string().max(100)).min(1).max(200).optional(),
});

/** What the lab viewer or its visitor can see. Everything else is seen by the toy servers. */
export const viewerReportSchema = z.object({
  report: z.enum([
    'checked',
    'frame-loaded',
    'tab-closed',
    'tab-cut-off',
    'no-socket',
    'went-through',
    'blocked',
  ]),
});
export type ViewerReport = z.infer<typeof viewerReportSchema>['report'];

const short = z.string().max(500);

export const linkOrderSchema = z
  .strictObject({
    customer: short,
    attack: short,
    auto: z.boolean(),
    delay: z.int().min(0).max(600_000),
    theme: short,
    lang: short,
    perf: z.boolean(),
    expires: short,
    label: short,
  })
  .partial()
  .extend({ target: short });

/** `key` is the one that the page was branded with, or empty. */
export const clientMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('watch-run'), id: z.string() }),
  z.object({ type: z.literal('at'), path: z.string(), key: z.string(), branded: z.boolean() }),
  z.object({ type: z.literal('arrived'), key: z.string() }),
  z.object({ type: z.literal('opened'), demo: z.string(), key: z.string() }),
  z.object({ type: z.literal('simulated'), attack: z.enum(ATTACK_TYPES), blocked: z.boolean() }),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;
export type VisitMessage = Exclude<ClientMessage, { type: 'watch-run' }>;

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What a guided stage's page sends, as the text of one socket message. */
export const pageMessageSchema: z.ZodType<PageMessage> = z.preprocess(
  fromJson,
  z.discriminatedUnion('type', [
    z.object({
      type: z.literal('hello'),
      secret: z.string().min(1),
      load: z.string(),
      stray: z.enum(STRAY_LOADS).optional(),
      browser: z.string().max(300),
    }),
    z.object({
      type: z.literal('result'),
      id: z.number(),
      value: z.unknown().optional(),
      error: z
        .string()
        .transform((text) => text.slice(0, 2000))
        .optional(),
    }),
    z.object({ type: z.literal('clicker'), key: z.enum(['next', 'back']) }),
    z.object({ type: z.literal('lost-code') }),
    z.object({ type: z.literal('traversed') }),
    z.object({ type: z.literal('parked') }),
  ]),
);

const showCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['next', 'back', 'retry', 'skip', 'blank', 'pause', 'reset', 'quit']) }),
  z.object({ type: z.literal('jump'), scene: z.int() }),
  z.object({ type: z.literal('reply'), reply: z.enum(REPLIES) }),
  z.object({
    type: z.literal('detour'),
    detour: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('open'), path: z.string() }),
      z.object({ kind: z.literal('attack'), type: z.enum(ATTACK_TYPES) }),
      z.object({ kind: z.literal('lab'), name: z.string(), defence: z.boolean() }),
    ]),
  }),
]);

/** What a controller sends, as the text of one socket message. */
export const controllerMessageSchema: z.ZodType<ControllerMessage> = z.preprocess(
  fromJson,
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('hello'), secret: z.string() }),
    z.object({ type: z.literal('command'), command: showCommandSchema, seen: z.int() }),
  ]),
);

const showOptions = {
  as: z.enum(STAGE_ROLES).default('protected'),
  from: z.int().min(0).default(0),
  brandKey: short.optional(),
  replaces: short.optional(),
};

export const showOrderSchema = z.union(
  [
    z.object({ shipped: short, ...showOptions }),
    z.object({ text: z.string(), name: short.optional(), ...showOptions }),
  ],
  'Give the name of a shipped scenario as "shipped", or a scenario as "text".',
);

import type { Request } from 'express';
import { z } from 'zod';
import { tileSettingsSchema } from '../../core/api';
import { readTestValues } from '../../formats/test-values';
import { usage } from '../../services/analytics';
import { auditCsv, readAudit } from '../../services/audit';
import { backupOf, restoreBackup } from '../../services/backup';
import type { Caller } from '../../services/change';
import { setConnector } from '../../services/connectors';
import { resetDemoState } from '../../services/demo-state';
import { listFlags, setFlag } from '../../services/flags';
import { healthOf } from '../../services/health';
import {
  allowRanges,
  enforceList,
  ipRulesOf,
  letLinksPass,
  recentDenials,
  removeRanges,
} from '../../services/ip-access';
import { overviewOf } from '../../services/overview';
import { changePortalSettings, portalSettingsOf } from '../../services/portal-settings';
import { listSignIns, revokeSignIns } from '../../services/sessions';
import { setTestValues } from '../../services/test-values';
import {
  hideTiles,
  orderTiles,
  replaceTileSettings,
  showAllTiles,
  showTiles,
} from '../../services/tiles';
import { addUser, publicUser, removeUser, setAdmin, setPassword } from '../../services/users';
import { arrivalOf } from '../arrival';
import type { ServerContext } from '../context';

interface AdminCall {
  context: ServerContext;
  caller: Caller;
  request: Request;
}

const MOST_AUDIT_ROWS = 1000;
const text = z.string().max(50_000);
const auditFilter = z
  .object({ search: text, actor: text, action: text, since: text, until: text })
  .partial();
const portalSettings = z
  .strictObject({ browserName: text, ipCacheMinutes: z.number(), logRetentionDays: z.number() })
  .partial();

const body = <Shape extends z.ZodRawShape>(
  { request }: AdminCall,
  shape: Shape,
): z.infer<z.ZodObject<Shape>> => z.object(shape).parse(request.body);
const named = ({ request }: AdminCall): string => String(request.params.name);
const isOn = (call: AdminCall): boolean => body(call, { on: z.boolean() }).on;
const tilesIn = (call: AdminCall): string[] =>
  body(call, { tiles: tileSettingsSchema.shape.tile_order }).tiles;
const fileIn = ({ request }: AdminCall): Uint8Array =>
  Buffer.isBuffer(request.body) ? request.body : new Uint8Array();

/** Every route under /api/admin. Each calls the service that its command calls. Text is sent as a file. */
export const ADMIN_CALLS: Record<string, (call: AdminCall) => unknown> = {
  'GET /overview': ({ context }) => overviewOf(context.live.data, context.version, new Date()),
  'GET /health': async ({ caller }) => ({ checks: await healthOf(caller) }),

  'GET /settings': ({ context }) => ({
    success: true,
    settings: context.live.data.settings,
    upstream: context.hosting.upstream,
  }),
  'PUT /settings': async ({ caller, request }) => ({
    success: true,
    settings: await replaceTileSettings(caller, tileSettingsSchema.parse(request.body)),
  }),
  'POST /tiles/hide': (call) => hideTiles(call.caller, tilesIn(call)),
  'POST /tiles/show': (call) => showTiles(call.caller, tilesIn(call)),
  'PUT /tiles/order': (call) => orderTiles(call.caller, tilesIn(call)),
  'PUT /tiles/show-all': (call) => showAllTiles(call.caller, isOn(call)),

  'GET /portal': ({ context }) => portalSettingsOf(context.live.data),
  'PATCH /portal': ({ caller, request }) =>
    changePortalSettings(caller, portalSettings.parse(request.body)),
  'PUT /test-values': (call) =>
    setTestValues(call.caller, readTestValues('The file', fileIn(call))),
  'DELETE /test-values': ({ caller }) => setTestValues(caller, {}),

  'GET /flags': ({ context }) => ({ flags: listFlags(context.live.data.flags) }),
  'PUT /flags/:name': async (call) => ({
    flags: listFlags(await setFlag(call.caller, named(call), isOn(call))),
  }),

  'GET /users': ({ context }) => ({ users: context.live.data.users.map(publicUser) }),
  'POST /users'(call) {
    const { email, password, admin } = body(call, {
      email: text,
      password: text,
      admin: z.boolean().default(false),
    });
    return addUser(call.caller, email, password, admin);
  },
  'PUT /users/:name/password': (call) =>
    setPassword(call.caller, named(call), body(call, { password: text }).password),
  'PUT /users/:name/admin': (call) => setAdmin(call.caller, named(call), isOn(call)),
  'DELETE /users/:name': (call) => removeUser(call.caller, named(call)),

  'GET /sessions': ({ context }) => ({
    sessions: listSignIns(context.live.data, new Date()),
    visitors: context.visitors.list(),
  }),
  'DELETE /sessions/:name': async (call) => ({
    success: true,
    revoked: await revokeSignIns(call.caller, named(call)),
  }),

  async 'GET /audit'({ caller, request }) {
    const entries = await readAudit(caller, auditFilter.parse(request.query));
    return { total: entries.length, entries: entries.slice(0, MOST_AUDIT_ROWS) };
  },
  'GET /audit.csv': async ({ caller, request }) =>
    auditCsv(await readAudit(caller, auditFilter.parse(request.query))),
  async 'GET /analytics'({ context, caller, request }) {
    await context.recorder.flush();
    return usage(caller, context.live.data, Number(request.query.days ?? 30));
  },

  async 'GET /ips'({ context, caller, request }) {
    await context.recorder.flush();
    return {
      ...ipRulesOf(context.live.data),
      denials: await recentDenials(caller),
      yourAddress: arrivalOf(request).address,
    };
  },
  'POST /ips'(call) {
    const { range, label } = body(call, { range: text, label: text.optional() });
    return allowRanges(call.caller, [range], label);
  },
  'DELETE /ips/:name': (call) => removeRanges(call.caller, [named(call)]),
  'PUT /ips/enabled': (call) => enforceList(call.caller, isOn(call)),
  'PUT /ips/links': (call) => letLinksPass(call.caller, isOn(call)),

  'GET /functions': ({ context }) => ({ functions: context.functions.list() }),
  'POST /functions/:name/test': (call) => call.context.functions.test(named(call)),
  'PUT /connectors/:name': async (call) => ({
    connectors: await setConnector(call.caller, named(call), body(call, { url: text }).url),
  }),

  'GET /export': async ({ caller }) => backupOf(await caller.store.read()),
  'POST /import': async (call) => ({
    success: true,
    kept: await restoreBackup(call.caller, 'The file', fileIn(call)),
  }),
  'POST /reset': ({ caller }) => resetDemoState(caller),
};

import { randomBytes } from 'node:crypto';
import { linkAddress } from '../catalog/link-builder';
import { findRoute } from '../catalog/routes';
import type { LinkRow } from '../core/admin';
import { UserError } from '../core/errors';
import { lifetimeMs } from '../core/expiry';
import { buildLink, type LinkOrder } from '../core/links';
import { fold, oneLine } from '../core/text';
import type { StoreData, StoredLink } from '../store/schema';
import { newBrandKey, ownerName, requireBrand, visibleTo } from './brands';
import { change, type Caller } from './change';

const MOST_LINKS = 5000;
/** So that one user cannot take them all. */
const MOST_LIVE_FOR_A_USER = 500;

/** A link ends with its brand's key, so removing the brand or rotating that key revokes it. */
export function statusOf({ brands }: StoreData, link: StoredLink, now: Date): LinkRow['status'] {
  if (link.revoked || (link.brandKey && !brands.some(({ key }) => key === link.brandKey)))
    return 'revoked';
  return link.expiresAt && Date.parse(link.expiresAt) <= now.getTime() ? 'expired' : 'live';
}

export function liveLink(data: StoreData, token: string, now: Date): StoredLink | undefined {
  const link = data.links.find((each) => each.token === token);
  return link && statusOf(data, link, now) === 'live' ? link : undefined;
}

function rowOf(data: StoreData, link: StoredLink, base: string, now: Date): LinkRow {
  const { id, address, customer, label, createdAt, expiresAt, opens } = link;
  return {
    id,
    customer,
    label,
    createdAt,
    expiresAt,
    opens,
    url: buildLink(base, address, { key: link.token }),
    page: findRoute(address)?.title ?? address,
    owner: ownerName(data, link),
    status: statusOf(data, link, now),
  };
}

const mine = ({ onlyOwn, userId }: Caller, { links }: StoreData): StoredLink[] =>
  links.filter(({ owner }) => !onlyOwn || owner === userId);

/** Newest first. */
export function listLinks(caller: Caller, data: StoreData, base: string): LinkRow[] {
  return mine(caller, data)
    .toReversed()
    .map((link) => rowOf(data, link, base, caller.now()));
}

export async function makeLink(caller: Caller, order: LinkOrder, base: string): Promise<LinkRow> {
  const now = caller.now();
  const link: StoredLink = {
    id: randomBytes(4).toString('hex'),
    token: newBrandKey(),
    address: linkAddress(order),
    customer: '',
    label: order.label?.trim() ? oneLine(order.label, "A link's label", 100) : '',
    owner: caller.userId,
    createdAt: now.toISOString(),
    expiresAt:
      order.expires === undefined
        ? null
        : new Date(now.getTime() + lifetimeMs(order.expires)).toISOString(),
    revoked: false,
    opens: 0,
  };
  const { customer } = order;
  const data = await change(
    caller,
    'links.add',
    { id: link.id, page: findRoute(link.address)?.title, customer },
    (draft) => {
      if (customer !== undefined) {
        const { key, companyName } = requireBrand(visibleTo(caller, draft), customer);
        Object.assign(link, { brandKey: key, customer: companyName });
      }
      const isLive = (each: StoredLink): boolean => statusOf(draft, each, now) === 'live';
      if (caller.onlyOwn && mine(caller, draft).filter(isLive).length >= MOST_LIVE_FOR_A_USER)
        throw new UserError(
          `A user has ${MOST_LIVE_FOR_A_USER} live links at most.`,
          'Revoke some first.',
        );
      if (draft.links.length >= MOST_LINKS) {
        const ended = draft.links.findIndex((each) => !isLive(each));
        if (ended < 0)
          throw new UserError(
            `There are ${MOST_LINKS} live links, which is the most.`,
            'Revoke some first.',
          );
        draft.links.splice(ended, 1);
      }
      draft.links.push(link);
    },
  );
  return rowOf(data, link, base, now);
}

/** By its id, its key or its whole URL. */
export async function revokeLink(caller: Caller, which: string): Promise<string> {
  const wanted = fold(/[?&]key=(\w+)/.exec(which)?.[1] ?? which);
  const find = (data: StoreData): StoredLink => {
    const link = mine(caller, data).find(({ id, token }) => [id, token].includes(wanted));
    if (!link)
      throw new UserError(
        'There is no such link.',
        'See them all with: demoportal admin links list',
      );
    return link;
  };
  const { id } = find(await caller.store.read());
  await change(caller, 'links.revoke', id, (data) => void (find(data).revoked = true));
  return id;
}

import { listLinks, revokeLink } from '../../services/links';
import { cliCaller, type AdminFlags } from '../caller';
import { linkBase } from '../link-base';
import { report, tableOr } from '../output';

export async function list(flags: AdminFlags): Promise<void> {
  const caller = cliCaller(flags);
  const links = listLinks(caller, await caller.store.read(), await linkBase(caller.store.folder));
  const rows = links.map(({ id, status, opens, customer, page, label, expiresAt }) => [
    id,
    status,
    String(opens),
    customer,
    page,
    label,
    expiresAt ?? 'never',
  ]);
  report(
    flags,
    { links },
    tableOr(
      ['ID', 'STATUS', 'OPENS', 'CUSTOMER', 'PAGE', 'LABEL', 'EXPIRES'],
      rows,
      'There are no links. Make one with: demoportal link TARGET --customer NAME',
    ),
  );
}

export async function revoke(which: string, flags: AdminFlags): Promise<void> {
  const id = await revokeLink(cliCaller(flags), which);
  report(flags, { success: true, id }, `Revoked ${id}. It now opens the portal unbranded.`);
}

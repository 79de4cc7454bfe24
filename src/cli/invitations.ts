import { networkInterfaces } from 'node:os';
import { CONTROLLER_PATH, CONTROL_FRAGMENT, type Invitation } from '../core/control';
import { isEveryAddress } from '../server/hosts';
import { bindOne, type Binding } from '../server/listen';
import { ControlDesk } from '../server/control-desk';
import { roomAddress } from '../server/network-address';
import type { PortalServer } from '../server/server';
import { DETOURS } from '../show/detours';
import type { Show } from '../show/show';
import type { Lifetime } from './lifetime';
import { say } from './output';
import { packagePath } from './package';

export interface RemoteFlags {
  remote?: boolean;
  remoteHost?: string;
  remotePort?: number;
}

export const NO_NETWORK = 'This machine is on no network, so the remote link works only here.';

/** Before the browser starts, so that a bad address is an error and not a broken show. */
export async function bindRemote(
  { remoteHost, remotePort = 0 }: RemoteFlags,
  lifetime: Lifetime,
): Promise<Binding & { stranded: boolean }> {
  const found = roomAddress(networkInterfaces());
  // A link can name only one address.
  const host = remoteHost === undefined || isEveryAddress(remoteHost) ? found : remoteHost;
  const binding = await bindOne(remotePort, host ?? '127.0.0.1', {
    portFlag: '--remote-port',
    hostFlag: '--remote-host',
    hostHint: found ? `Leave it out to use ${found}.` : 'This machine is on no network.',
  });
  lifetime.defer(binding.close);
  return { ...binding, stranded: host === undefined };
}

/** Opens a show to controllers. Gives the links that let one in at present. */
export async function invite(
  show: Show,
  server: PortalServer,
  binding: Binding | undefined,
  lifetime: Lifetime,
  onPaired: () => void,
): Promise<() => Invitation> {
  const desk = new ControlDesk(show, DETOURS, Date.now);
  const local = server.url + CONTROLLER_PATH + CONTROL_FRAGMENT + server.controllers.grant(desk);
  const remote =
    binding && (await import('../server/remote')).serveRemote(binding, desk, packagePath('dist'));
  remote?.pairings.add(onPaired);
  lifetime.defer(() => remote?.close());
  lifetime.defer(() => desk.close());
  return () => ({ local, remote: remote?.link() });
}

/** For a show with no console to draw it. */
export async function printInvitation(
  { remote = '' }: Invitation,
  stranded: boolean,
): Promise<void> {
  process.stderr.write(await (await import('./qr-code')).qrCode(remote));
  say(`Scan the code, or open this link on the remote. It works once: ${remote}`);
  if (stranded) say(NO_NETWORK);
}

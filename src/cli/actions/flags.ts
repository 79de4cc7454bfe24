import type { Flags } from '../../core/flags';
import { listFlags, setFlag } from '../../services/flags';
import { cliCaller, type AdminFlags } from '../caller';
import { report, table } from '../output';

function show(options: AdminFlags, stored: Flags): void {
  const flags = listFlags(stored);
  report(
    options,
    { flags },
    table(flags.map(({ id, on, switches }) => [id, on ? 'on' : 'off', switches])),
  );
}

export async function list(options: AdminFlags): Promise<void> {
  show(options, (await cliCaller(options).store.read()).flags);
}

export async function set(name: string, on: boolean, options: AdminFlags): Promise<void> {
  show(options, await setFlag(cliCaller(options), name, on));
}

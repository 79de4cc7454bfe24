import type { FunctionRow, FunctionTest } from '../../core/admin';
import { EXIT, MachineError } from '../../core/errors';
import { CONNECTORS, setConnector } from '../../services/connectors';
import { cliCaller, type AdminFlags } from '../caller';
import { report, table } from '../output';
import { callRunningServer } from '../portal-client';

async function ask<T>(flags: AdminFlags, route: string): Promise<T> {
  const answer = await callRunningServer<T>(cliCaller(flags).store.folder, route);
  if (!answer)
    throw new MachineError(
      'No server is running on this data folder, and functions are part of one.',
      'Start it with: demoportal serve',
    );
  return answer;
}

const ms = (value: number | null): string => (value === null ? '-' : `${value.toFixed(1)} ms`);

export async function list(flags: AdminFlags): Promise<void> {
  const { functions } = await ask<{ functions: FunctionRow[] }>(flags, 'GET /admin/functions');
  const rows = functions.map((row) => [
    row.id,
    ...[row.calls, row.refused, row.errors].map(String),
    ms(row.medianMs),
    ms(row.slowMs),
  ]);
  report(
    flags,
    { functions },
    table([['ID', 'CALLS', 'REFUSED', 'ERRORS', 'MEDIAN', 'P95'], ...rows]),
  );
}

export async function test(id: string, flags: AdminFlags): Promise<void> {
  const tried = await ask<FunctionTest>(
    flags,
    `POST /admin/functions/${encodeURIComponent(id)}/test`,
  );
  report(flags, tried, `${tried.ok ? 'Passed' : 'Failed'}: ${tried.result}, in ${ms(tried.ms)}.`);
  if (!tried.ok) process.exitCode = EXIT.failed;
}

function showConnectors(flags: AdminFlags, connectors: Record<string, string>): void {
  report(
    flags,
    { connectors },
    table(CONNECTORS.map(({ id }) => [id, connectors[id] ?? '(the toy page)'])),
  );
}

export async function listConnectors(flags: AdminFlags): Promise<void> {
  showConnectors(flags, (await cliCaller(flags).store.read()).connectors);
}

export async function connect(name: string, url: string, flags: AdminFlags): Promise<void> {
  showConnectors(flags, await setConnector(cliCaller(flags), name, url));
}

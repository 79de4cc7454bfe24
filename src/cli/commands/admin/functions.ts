import type { Command } from 'commander';
import { topic } from './topic';

const actions = (): Promise<typeof import('../../actions/functions')> =>
  import('../../actions/functions');

export function functions(admin: Command): void {
  const command = topic(
    admin,
    'functions',
    "the running server's functions and connectors",
    'test fetch-branding',
  );
  const list = command('list', 'show their calls, errors and latency', 'list --json');
  list.action(async () => (await actions()).list(list.optsWithGlobals()));
  const test = command('test <id>', 'call one, and say how it went', 'test fetch-branding');
  test.action(async (id: string) => (await actions()).test(id, test.optsWithGlobals()));
}

export function connectors(admin: Command): void {
  const example = 'set phishing-campaign https://phish.example.com/admin';
  const command = topic(
    admin,
    'connectors',
    'say where the Phishing Simulation tiles lead',
    example,
  );
  const list = command('list', 'show their URLs', 'list --json');
  list.action(async () => (await actions()).listConnectors(list.optsWithGlobals()));
  const set = command('set <id> <url>', 'open this URL from that tile', example);
  set.action(async (id: string, url: string) =>
    (await actions()).connect(id, url, set.optsWithGlobals()),
  );
  const clear = command('clear <id>', 'open the toy page again', 'clear fakehub');
  clear.action(async (id: string) => (await actions()).connect(id, '', clear.optsWithGlobals()));
}

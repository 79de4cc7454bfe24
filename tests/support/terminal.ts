import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { audience } from './browser';
import { BIN, workspace } from './cli';
import { person } from './person';

export const KEYS = {
  enter: '\r',
  escape: '\x1b',
  ctrlC: '\x03',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
};

/** The CLI on a real pseudo-terminal, with an emulator that shows what a person would see. */
export function inTerminal(space, args, { env = {}, cols = 80, rows = 24 } = {}) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const variables = Object.entries({ ...space.env, TERM: 'xterm-256color', ...env }).filter(
    ([, value]) => value !== undefined,
  );
  const child = spawn(process.execPath, [BIN, ...args], {
    cols,
    rows,
    cwd: space.folder,
    env: Object.fromEntries(variables),
  });
  let raw = '';
  child.onData((data) => {
    raw += data;
    emulator.write(data);
  });
  const ended = new Promise((resolve) =>
    child.onExit(({ exitCode }) => emulator.write('', () => resolve(exitCode))),
  );
  onTestFinished(async () => {
    child.kill('SIGTERM');
    await ended;
  });

  const written = () => {
    const buffer = emulator.buffer.active;
    return Array.from({ length: emulator.rows }, (_, row) =>
      buffer.getLine(buffer.baseY + row).translateToString(true),
    );
  };
  // A frame reaches the emulator in pieces, and a terminal shows the last one until it is whole.
  let shown = written();
  const lines = () => (emulator.modes.synchronizedOutputMode ? shown : (shown = written()));
  emulator.onWriteParsed(lines);
  const screen = () => lines().join('\n');
  return {
    child,
    emulator,
    ended,
    lines,
    screen,
    raw: () => raw,
    press: (keys) => child.write(keys),
    /** Waits until one screen shows all of these. */
    sees: (...wanted) =>
      expect
        .poll(screen)
        .toSatisfy(
          (text) =>
            wanted.every((each) =>
              typeof each === 'string' ? text.includes(each) : each.test(text),
            ),
          wanted.join(' and '),
        ),
    resize(columns, height) {
      emulator.resize(columns, height);
      child.resize(columns, height);
    },
  };
}

/** A show of this scenario, with its console and its browser, resting after the first stretch. */
export async function presenting(scenario, flags = [], options = {}) {
  const space = workspace({ 'talk.yaml': scenario, ...options.files });
  const room = audience(space, ...(options.browserFlags ?? []));
  const terminal = inTerminal(
    space,
    ['present', 'talk.yaml', '--port', '0', ...room.flags, ...flags],
    options,
  );
  await terminal.sees(/READY|HELD|FINISHED/);
  return { space, room, terminal, page: await room.look() };
}

/** A guided show for the customer Acme, in the browser of a person who has just paired it. */
export async function guidedShow(scenario, traits = {}) {
  const space = workspace({ 'talk.yaml': scenario });
  const someone = await person(traits);
  const terminal = inTerminal(space, [
    'present',
    'talk.yaml',
    '--guided',
    '--port',
    '0',
    '--customer',
    'Acme',
  ]);
  const link = await someone.pair(terminal.raw);
  return { terminal, link, ...someone };
}

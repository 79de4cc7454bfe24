import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = path.join(ROOT, 'bin/demoportal.js');
/** The environment in which the CLI loads one of this folder's scripts first. */
export const preloading = (script) => ({
  NODE_OPTIONS: `--import=${new URL(script, import.meta.url)}`,
});

export function scratchFolder() {
  // The space is on purpose: users' folders have them.
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'demoportal test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function startProgram(command, args, options) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([status, signal]) => ({
    status,
    signal,
    ...output,
    get json() {
      return JSON.parse(output.stdout);
    },
  }));
  onTestFinished(async () => {
    if (process.platform !== 'win32') child.kill('SIGCONT');
    child.kill();
    await ended;
  });
  return { child, output, ended };
}

/** A user's folder with a data folder of its own, in which the built CLI runs with no display. */
export function workspace(files = {}) {
  const folder = scratchFolder();
  const at = (name) => path.join(folder, name);
  const data = at('data');
  const env = {
    ...process.env,
    DEMOPORTAL_DATA_DIR: data,
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
    DEBUG: '',
    ANTHROPIC_API_KEY: '',
    ANTHROPIC_BASE_URL: '',
    ANTHROPIC_MODEL: '',
    FORCE_COLOR: undefined,
    NO_COLOR: undefined,
    NODE_ENV: undefined,
    // With this set, every start of Node takes twice as long.
    NODE_EXTRA_CA_CERTS: undefined,
  };

  function write(name, content, mode?) {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content, { mode });
    return at(name);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);

  const start = (args, more = {}) =>
    startProgram(process.execPath, [BIN, ...args], { cwd: folder, env: { ...env, ...more } });
  const run = (...args) => start(args).ended;

  return {
    folder,
    data,
    env,
    at,
    write,
    start,
    run,

    /** Rehearses a scenario given as text, and gives its record. */
    async rehearse(text, ...flags) {
      const result = await run(
        'rehearse',
        write('scenario.yaml', text),
        '--json',
        '--port',
        '0',
        ...flags,
      );
      expect(result.stdout, result.stderr).not.toBe('');
      const [record] = result.json.scenarios;
      return {
        ...record,
        status: result.status,
        errors: record.steps.flatMap(({ error }) => error ?? []),
      };
    },

    async serve(...flags) {
      const server = start(['serve', '--port', '0', ...flags]);
      await expect.poll(() => server.output.stdout).toMatch(/^http:\S+\n/);
      const url = server.output.stdout.trim();
      return { ...server, url, port: Number(new URL(url).port) };
    },
  };
}

export const steps = (...lines) => `steps:\n${lines.map((line) => `  - ${line}\n`).join('')}`;

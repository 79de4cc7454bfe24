import { accessSync, constants, mkdirSync } from 'node:fs';
import { LABS } from '../../catalog/labs';
import { EXIT, MachineError, UserError, messageOf } from '../../core/errors';
import { DEFAULT_PORT, PortTaken, listen } from '../../server/listen';
import { hasDisplay } from '../../stage/browser-places';
import type { Preferences } from '../../core/preferences';
import { openPreferences } from '../../store/preferences-file';
import { Store } from '../../store/store';
import { INSTALL_FFMPEG, ffmpegTrouble } from '../../video/ffmpeg';
import { chooseBrowser } from '../sides';
import { dataDir } from '../data-dir';
import type { GlobalFlags, ReportFlags } from '../flags';
import { report, say } from '../output';
import { tryBrowser } from '../try-browser';

export interface DoctorFlags extends GlobalFlags, ReportFlags {
  browser?: string;
  port?: number;
  restoreStore?: boolean;
}

interface Finding {
  status: 'ok' | 'warning' | 'failed';
  detail: string;
  remedy?: string;
}

const fine = (detail: string): Finding => ({ status: 'ok', detail });
const warning = (detail: string, remedy: string): Finding => ({
  status: 'warning',
  detail,
  remedy,
});

function checkNode(): Finding {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const supported = major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19);
  return supported
    ? fine(process.version)
    : warning(`${process.version} is not supported.`, 'Install Node 20.19, 22.13, 24 or later.');
}

async function checkPort(port: number): Promise<Finding> {
  try {
    await (await listen(port)).close();
    return fine(port === 0 ? 'A free one will be picked.' : `${port} is free.`);
  } catch (error) {
    if (!(error instanceof PortTaken)) throw error;
    return warning(
      error.message,
      'A show will pick another port. If a browser policy names this one, free it first.',
    );
  }
}

function checkTerminal(): Finding {
  const { columns, rows, isTTY } = process.stderr;
  if (!isTTY || !process.stdin.isTTY)
    return warning(
      'There is none, so a show plays through by itself.',
      'Run it in a terminal to use the keys.',
    );
  return columns >= 80 && rows >= 24
    ? fine(`${columns}x${rows}`)
    : warning(`${columns}x${rows} is small.`, 'The console fits best in 80x24 or more.');
}

export async function doctor(flags: DoctorFlags): Promise<void> {
  const store = new Store(dataDir(flags));
  if (flags.restoreStore)
    say(
      `The last good copy is back. The other file was kept as ${await store.restoreLastGood(new Date())}`,
    );

  let preferences: Preferences = {};
  const checks: Record<string, () => Finding | Promise<Finding>> = {
    node: checkNode,
    data() {
      mkdirSync(store.folder, { recursive: true, mode: 0o700 });
      accessSync(store.folder, constants.W_OK);
      preferences = openPreferences(store.folder).store;
      return fine(store.folder);
    },
    store: () => store.read().then(({ version }) => fine(`Format ${version}.`)),
    port: () => checkPort(flags.port ?? preferences.port ?? DEFAULT_PORT),
    async browser() {
      const browser = chooseBrowser(flags.browser, preferences);
      const { version, unreachable } = await tryBrowser(browser);
      if (unreachable.length === 0)
        return fine(
          `${browser.path} (${version}) starts, and reaches the sites of all ${LABS.length} labs.`,
        );
      throw new MachineError(
        `${browser.path} cannot reach ${unreachable.join(', ')}, so labs will be inconclusive.`,
        'Exempt *.localhost from its proxy and policies.',
      );
    },
    display: () =>
      hasDisplay(process.platform, process.env)
        ? fine('Found.')
        : warning(
            'There is none, so the browser runs headless.',
            'Present from a desktop session, or set DISPLAY.',
          ),
    terminal: checkTerminal,
    async ffmpeg() {
      const trouble = await ffmpegTrouble();
      return trouble
        ? warning(`${trouble}, so --record will use the browser's encoder.`, INSTALL_FFMPEG)
        : fine('Found, so --record writes H.264 with chapters.');
    },
  };

  const findings: (Finding & { name: string })[] = [];
  for (const [name, check] of Object.entries(checks)) {
    try {
      findings.push({ name, ...(await check()) });
    } catch (error) {
      const remedy =
        error instanceof UserError
          ? error.hint
          : 'Choose a folder you can write to with --data-dir.';
      findings.push({ name, status: 'failed', detail: messageOf(error), remedy });
    }
  }
  const ok = findings.every(({ status }) => status !== 'failed');
  const marks = { ok: '✓', warning: '!', failed: '✗' };
  const lines = findings.map(
    ({ name, status, detail, remedy }) =>
      `${marks[status]} ${name.padEnd(9)}${detail}${remedy ? `\n${' '.repeat(11)}${remedy}` : ''}`,
  );
  report(
    flags,
    { ok, checks: findings },
    `${lines.join('\n')}\n\n${ok ? 'Ready to present.' : 'Not ready: see the remedies above.'}`,
  );
  if (!ok) process.exitCode = EXIT.machine;
}

import { spawn, type ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable, Writable } from 'node:stream';
import type { ConnectOverCDPTransport } from 'playwright-core';
import { within } from '../core/waiting';
import { browserFlags, type LaunchChoices } from './browser-flags';
import { quietProfile } from './quiet-profile';
import { UNHEARD_ID, pipeTransport } from './transports';

const QUIT_MS = 3000;
/** After saying one of these, a browser keeps running but never answers. */
const REFUSAL = /DevTools remote debugging (is disallowed|requires)/;

export interface BrowserProcess {
  transport: ConnectOverCDPTransport;
  /** Rejects with what the browser printed, once it has ended or refused to be driven. */
  failure: Promise<never>;
  stop: () => Promise<void>;
  /** Without asking it to quit first. */
  kill: () => void;
}

function dropProfile(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    // On Windows a helper that is still ending may hold a file. That must not keep a show from its end.
  }
}

/**
 * Starts the browser without Playwright, so that the two can load side by side. The browser quits
 * by itself when its pipe closes, so it cannot outlive even a killed CLI.
 */
export function startBrowser(
  program: string,
  choices: Omit<LaunchChoices, 'profile' | 'throwaway'> & { profile?: string },
): BrowserProcess {
  const throwaway = choices.profile === undefined;
  const profile =
    choices.profile ?? quietProfile(mkdtempSync(path.join(tmpdir(), 'demoportal-profile-')));
  // In a group of its own, it does not get the terminal's Ctrl+C, and its helpers die with it.
  const grouped = process.platform !== 'win32';
  let child: ChildProcess;
  try {
    child = spawn(program, browserFlags({ ...choices, profile, throwaway }), {
      stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'],
      detached: grouped,
    });
  } catch (error) {
    if (throwaway) dropProfile(profile);
    throw error;
  }
  const transport = pipeTransport(child.stdio[3] as Writable, child.stdio[4] as Readable);
  const ended = new Promise<string>((resolve) => {
    child.on('error', ({ message }) => resolve(message));
    child.on('exit', (status, signal) => resolve(`it ended with ${signal ?? `status ${status}`}`));
  });

  let printed = '';
  const failure = new Promise<never>((_resolve, reject) => {
    const hear = (text: string): void => {
      printed = (printed + text).slice(-8000);
      if (REFUSAL.test(printed)) reject(new Error(printed));
    };
    for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', hear);
    void ended.then((how) => setImmediate(() => reject(new Error(`${how}\n${printed}`))));
  });
  failure.catch(() => undefined);

  function destroy(): void {
    process.off('exit', destroy);
    try {
      if (!grouped) child.kill('SIGKILL');
      else if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // Nothing of it was left.
    }
    for (const stream of child.stdio) stream?.destroy();
    if (throwaway) dropProfile(profile);
  }
  process.on('exit', destroy);

  return {
    transport,
    failure,
    kill: destroy,
    async stop() {
      transport.send({ id: UNHEARD_ID, method: 'Browser.close' });
      await within(Promise.race([ended, failure]), QUIT_MS, 'The browser did not quit.').catch(
        () => undefined,
      );
      destroy();
      await ended;
    },
  };
}

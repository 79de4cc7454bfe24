// Makes a checkout ready to run: installs, builds and gets a browser, skipping what is done.
// It runs before anything is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const at = (...parts) => path.join(root, ...parts);
const say = (message) => console.error(`set-up: ${message}`);

/** Runs a program with its output on stderr, so that stdout stays free for `--json`. */
function succeeds(command, args, options) {
  return spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

function stop(message) {
  say(message);
  process.exit(3);
}

function fingerprint(inputs) {
  const hash = createHash('sha256');
  const add = (name) => {
    if (statSync(at(name)).isFile()) hash.update(name).update(readFileSync(at(name)));
    else for (const entry of readdirSync(at(name)).sort()) add(`${name}/${entry}`);
  };
  inputs.forEach(add);
  return hash.digest('hex');
}

/** Does the work unless `stamp` shows that it was done for these very inputs. */
function unlessDone(stamp, inputs, work) {
  const wanted = fingerprint(inputs);
  if (existsSync(at(stamp)) && readFileSync(at(stamp), 'utf8') === wanted) return;
  work();
  writeFileSync(at(stamp), wanted);
}

function install() {
  // As npm's `prepare` script this follows npm's own install, except in a global install.
  if (process.env.npm_lifecycle_event === 'prepare' && existsSync(at('node_modules/vite'))) return;
  say('installing dependencies');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--global=false', '--dry-run=false'];
  if (!succeeds('npm', args, { shell: process.platform === 'win32' })) {
    stop('npm could not install the dependencies. The first run needs a network connection.');
  }
}

function build() {
  say('building');
  if (!succeeds(process.execPath, [at('scripts/build.js')])) stop('the build failed; see above.');
}

async function ensureBrowser() {
  const { installedBrowsers } = await import('../dist/cli/find-browser.js');
  const found = () => installedBrowsers().length > 0;
  if (found()) return;

  if (process.getuid?.() === 0 && succeeds('apt-get', ['--version'], { stdio: 'ignore' })) {
    say("no Chrome, Edge or Chromium here: installing Debian's chromium package");
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    succeeds('apt-get', ['update', '-qq']);
    succeeds('apt-get', ['install', '-y', '-qq', 'chromium'], { env });
    if (found()) return;
  }
  say("no Chrome, Edge or Chromium here: downloading Playwright's Chromium");
  const cli = at('node_modules/playwright-core/cli.js');
  if (!succeeds(process.execPath, [cli, 'install', 'chromium', '--no-shell'])) {
    stop('could not get a browser. Install Chrome, Edge or Chromium, then run this again.');
  }
}

unlessDone('node_modules/.installed', ['package-lock.json'], install);
unlessDone(
  'dist/.built',
  ['package.json', 'package-lock.json', 'scripts/build.js', 'scenarios', 'src', 'web'],
  build,
);
const namesBrowser = process.argv.some((arg) => /^--(no-browser|browser|attach)(=|$)/.test(arg));
if (!namesBrowser) await ensureBrowser();

/** What a browser needs to reach the toy HTTPS site. */
export interface ToyNetwork {
  hostRules: string[];
  /** The hash of the one key whose certificate it takes on trust. */
  keyPin: string;
}

export interface LaunchChoices {
  headless: boolean;
  maximised: boolean;
  /** A headless screen. A screencast ignores a scale that is only emulated. */
  screen?: { width: number; height: number; scale: number };
  profile: string;
  /** A profile that is deleted afterwards has no secrets worth a keychain prompt. */
  throwaway: boolean;
  loadsExtensions: boolean;
  toyNetwork?: ToyNetwork;
}

const QUIET = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-search-engine-choice-screen',
  '--hide-crash-restore-bubble',
  '--disable-hang-monitor',
  '--disable-default-apps',
];

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-breakpad',
  '--disable-field-trial-config',
];

/** Browsers refuse to connect to port 1. */
const NOWHERE = 'https://nowhere.localhost:1';

/**
 * No flag stops Chromium from asking Google for its accounts and for some components, so it is sent
 * elsewhere. That also stops signing in to the browser, which takes a window or a lasting profile.
 */
export const CUT_OFF = [`--gaia-url=${NOWHERE}`, `--component-updater=url-source=${NOWHERE}`];

/** A window behind the terminal must keep up, and the debugging pipe must stay ours. */
const DRIVABLE = [
  '--remote-debugging-pipe',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  '--disable-back-forward-cache',
  '--allow-pre-commit-input',
  '--disable-dev-shm-usage',
  '--edge-skip-compat-layer-relaunch',
  '--do-not-de-elevate',
];

const HEADLESS = [
  '--headless',
  '--hide-scrollbars',
  '--mute-audio',
  // Say that there is a mouse, so that hover styles apply.
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
];

/** These interrupt a show, slow it or call home. None of them protects anyone. */
const DISTRACTIONS = [
  'Translate',
  'MediaRouter',
  'LensOverlay',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
  // This describes each form on a page to Google.
  'AutofillServerCommunication',
  'msForceBrowserSignIn',
  // The address bar's drop-down as a web page, which competes with the first scene for the CPU.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
];

function toyNetworkFlags({ hostRules, keyPin }: ToyNetwork): string[] {
  return [
    `--host-resolver-rules=${hostRules.join(',')}`,
    `--ignore-certificate-errors-spki-list=${keyPin}`,
    // Without this, those two put an "unsupported command-line flag" bar over the show.
    '--test-type',
  ];
}

/**
 * The whole command line. Playwright's own turns off the popup blocker, extensions, storage
 * partitioning, HTTPS upgrades and the sandbox, which would falsify verdicts.
 */
export function browserFlags({
  headless,
  profile,
  throwaway,
  maximised,
  screen,
  loadsExtensions,
  toyNetwork,
}: LaunchChoices): string[] {
  return [
    ...QUIET,
    ...OFFLINE,
    ...DRIVABLE,
    ...(headless ? HEADLESS : maximised ? ['--start-maximized'] : []),
    ...(screen
      ? [
          `--screen-info={${screen.width}x${screen.height}}`,
          `--force-device-scale-factor=${screen.scale}`,
        ]
      : []),
    ...(throwaway ? ['--password-store=basic', '--use-mock-keychain'] : []),
    ...(throwaway && headless ? CUT_OFF : []),
    ...(loadsExtensions ? ['--enable-unsafe-extension-debugging'] : []),
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--disable-features=${DISTRACTIONS.join(',')}`,
    `--user-data-dir=${profile}`,
    'about:blank',
    // Debian's launcher moves earlier flags to the end, where they would beat a wrapper's own rules.
    ...(toyNetwork ? toyNetworkFlags(toyNetwork) : []),
  ];
}

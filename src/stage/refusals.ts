import { MachineError, messageOf } from '../core/errors';
import { within } from '../core/waiting';

// Why a browser will not be the stage, in words that say what to do.

export const GUIDED = 'With --guided, any browser can be the stage, with no automation.';

export const CLOSE_DIALOG = 'If the browser has a dialog open, such as Print, close it.';

export const SILENT_PAGE = `The page did not answer. ${CLOSE_DIALOG}`;

export const NO_POPUP =
  'The browser did not let the portal open a window. Allow its pop-ups in the policy or extension that stops them.';

export const GONE = /has been closed|(Target|Page) (closed|crashed)/;
const LATE = /Timeout \d+ms exceeded/;

/** Puts a limit on a call that Playwright has none for, and fails as its own limits do. */
export function inTime<T>(call: Promise<T>, ms: number): Promise<T> {
  return within(call, ms, `Timeout ${ms}ms exceeded.`);
}

export function firstLine(error: unknown): string {
  return messageOf(error)
    .split('\n', 1)
    .join('')
    .replace(/^[\w.]+: /, '');
}

const LAUNCH_FAILURES: [sign: RegExp, cause: string, remedy: string][] = [
  [
    /^spawn (UNKNOWN|EINVAL|EFTYPE)/,
    'it is not a program',
    "Name the browser's .exe file, not a shortcut or a script.",
  ],
  [
    /Headless mode is disallowed/i,
    'a policy forbids running it with no window (HeadlessMode)',
    `Use present, which opens one. ${GUIDED}`,
  ],
  [
    /attachToTarget\): Not allowed/,
    'a policy keeps automation out of its tabs (DeveloperToolsAvailability)',
    GUIDED,
  ],
  [
    /waiting for event "page"/,
    'it opened no tab, and may be waiting for somebody to sign in or choose a profile',
    `Give --profile a folder in which that has been done. ${GUIDED}`,
  ],
  [
    /disallowed by the system admin/i,
    'a policy forbids automation (RemoteDebuggingAllowed)',
    GUIDED,
  ],
  [
    /non-default data directory/i,
    'it refuses automation on its default profile',
    `Give --profile a folder of its own. ${GUIDED}`,
  ],
  [
    /ProcessSingleton|profile.*in use|existing browser session/i,
    'its profile is open in another window',
    'Close that window, or give --profile another folder.',
  ],
  [
    /Missing X server|headed browser without/i,
    'the display cannot be opened',
    'Check DISPLAY, or pass --headless.',
  ],
  [
    /No usable sandbox|sandboxing failed/i,
    'its sandbox is not available',
    "Use your system's own Chrome or Chromium package, which sets the sandbox up.",
  ],
  [
    LATE,
    'it did not answer in time',
    `Try again, and answer any dialog that the browser opens. ${GUIDED}`,
  ],
  [GONE, 'it was closed, crashed or froze', 'Try again, and leave its window open.'],
];

/** `what` is the start of a sentence. */
export function explainFailure(what: string, error: unknown): MachineError {
  const known = LAUNCH_FAILURES.find(([sign]) => sign.test(messageOf(error)));
  return new MachineError(
    `${what}: ${known?.[1] ?? firstLine(error).replace(/\.$/, '')}.`,
    known?.[2] ?? `Check that it is a Chromium-based browser that allows automation. ${GUIDED}`,
  );
}

const askToAdd = (hosts: string, policy: string): string =>
  `Ask its administrator to add ${hosts} to ${policy}, or choose another browser with --browser.`;

export function explainRefusedPage(url: string, error: unknown): unknown {
  const { origin, hostname } = new URL(url);
  const [proxyFault] = /ERR_\w*(PROXY|TUNNEL|SOCKS)\w*/.exec(messageOf(error)) ?? [];
  if (proxyFault)
    return new MachineError(
      `The browser's proxy did not reach ${origin} (${proxyFault}).`,
      askToAdd(`${hostname} and *.${hostname}`, 'ProxyBypassList'),
    );
  if (LATE.test(messageOf(error)))
    return new MachineError(
      `${origin} did not load in time.`,
      'The site or the browser has stalled. Try again.',
    );
  if (!messageOf(error).includes('ERR_BLOCKED_BY_ADMINISTRATOR')) return error;
  return new MachineError(
    `A policy keeps the browser from opening ${origin}.`,
    askToAdd(hostname, 'URLAllowlist'),
  );
}

/** A page with no agent, where the portal should be. */
export interface OtherPage {
  address: string;
  title: string;
  scriptless: boolean;
}

/** What the portal has in `noscript` is parsed into elements only where scripts are off. */
export const DESCRIBE_PAGE = `{
  address: location.href,
  title: document.title.slice(0, 80),
  scriptless: document.getElementById('needs-scripts') !== null,
}`;

export function explainOtherPage({ address, title, scriptless }: OtherPage): MachineError {
  if (!scriptless)
    return new MachineError(
      `The browser has left the portal, for ${title && `"${title}" at `}${address}`,
      'If that is the block page of a proxy or an extension, have it let the portal through.',
    );
  const { origin, hostname } = new URL(address);
  return new MachineError(
    `The browser has JavaScript turned off for ${origin}.`,
    askToAdd(`[*.]${hostname}`, 'JavaScriptAllowedForUrls'),
  );
}

// Names, types and values follow Chromium's policy definitions, and Microsoft's reference for Edge.

export type Value = boolean | number | string | readonly string[];
export const BROWSERS = ['Chrome', 'Edge'] as const;
export type Browser = (typeof BROWSERS)[number];

export const AREAS = [
  'Data leaving',
  'Dangerous sites',
  'Site permissions',
  'The browser itself',
] as const;

export interface Policy {
  area: (typeof AREAS)[number];
  title: string;
  /** The values on offer. A policy with none is a list, which is typed. */
  options?: readonly (readonly [value: Value, caption: string])[];
  /** What it does not do, or what it costs. */
  limit: string;
  /** Where Edge differs. */
  edge?: { name: string; value?: Value; limit?: string };
}

const [LEAVING, SITES, PERMISSIONS, ITSELF] = AREAS;
const OFF = [[false, 'Block']] as const;
const DENY = [[2, 'Block']] as const;
const HOUR = 3_600_000;

const DEFINITIONS = {
  DownloadRestrictions: {
    area: LEAVING,
    title: 'Downloads',
    options: [
      [4, 'Block malicious'],
      [1, 'Block risky types too'],
      [2, 'Block uncommon too'],
      [3, 'Block all'],
    ],
    limit: 'It holds for every site alike, and does not stop saving a page as PDF.',
  },
  AllowFileSelectionDialogs: {
    area: LEAVING,
    title: 'File pickers',
    options: OFF,
    limit: 'A file can still be dragged into a page. Save As stops working too.',
  },
  PrintingEnabled: {
    area: LEAVING,
    title: 'Printing',
    options: OFF,
    limit: 'A downloaded file can still be printed by another program.',
  },
  DisableScreenshots: {
    area: LEAVING,
    title: 'Screenshots',
    options: [[true, 'Block']],
    limit:
      "It stops the browser's shortcuts and extensions, not the operating system's screenshots or another program's.",
  },
  ScreenCaptureAllowed: {
    area: LEAVING,
    title: 'Screen sharing by sites',
    options: OFF,
    limit: 'Web meetings can no longer share a screen. Desktop programs still can.',
  },
  PasswordProtectionWarningTrigger: {
    area: LEAVING,
    title: 'Work password reuse',
    options: [
      [1, 'Warn on any site'],
      [2, 'Warn on phishing'],
    ],
    limit: 'It warns once the password is typed, and does not stop it being sent.',
  },
  PasswordProtectionLoginURLs: {
    area: LEAVING,
    title: 'Work sign-in pages',
    limit: 'A password is known only after it has been typed on one of these pages.',
  },

  URLBlocklist: {
    area: SITES,
    title: 'Blocked addresses',
    limit: "It stops pages and frames from opening, not a page's own requests to those hosts.",
  },
  URLAllowlist: {
    area: SITES,
    title: 'Exceptions to them',
    limit: 'It blocks nothing by itself. To allow only these, block *.',
  },
  SafeBrowsingProtectionLevel: {
    area: SITES,
    title: 'Reputation checks',
    options: [
      [1, 'Standard'],
      [2, 'Enhanced'],
    ],
    limit:
      'A new or private site may not be known yet. Enhanced sends more browsing data to Google.',
    edge: {
      name: 'SmartScreenEnabled',
      value: true,
      limit:
        'Edge has one level, and applies it only on a managed device. A new site may not be known yet.',
    },
  },
  DisableSafeBrowsingProceedAnyway: {
    area: SITES,
    title: 'Going past a site warning',
    options: [[true, 'Block']],
    limit: 'It does not cover certificate warnings.',
    edge: {
      name: 'PreventSmartScreenPromptOverride',
      limit:
        'Edge applies it only on a managed device. It does not cover warnings about downloads.',
    },
  },
  SSLErrorOverrideAllowed: {
    area: SITES,
    title: 'Going past a certificate error',
    options: OFF,
    limit: 'Internal sites with self-signed certificates stop opening.',
  },
  DefaultInsecureContentSetting: {
    area: SITES,
    title: 'Exceptions for mixed content',
    options: DENY,
    limit: 'Pages that are wholly HTTP still open.',
  },
  DefaultPopupsSetting: {
    area: SITES,
    title: 'Pop-ups',
    options: DENY,
    limit: 'A window that follows a click still opens.',
  },
  BlockThirdPartyCookies: {
    area: SITES,
    title: 'Third-party cookies',
    options: [[true, 'Block']],
    limit: 'It does not stop fingerprinting, or a form that navigates to another site.',
  },

  DefaultClipboardSetting: {
    area: PERMISSIONS,
    title: 'Reading the clipboard',
    options: DENY,
    limit: "A person's own copy and paste still work, and a page can still change what is copied.",
  },
  DefaultGeolocationSetting: {
    area: PERMISSIONS,
    title: 'Location',
    options: DENY,
    limit: 'A site can still guess a place from the IP address.',
  },
  DefaultNotificationsSetting: {
    area: PERMISSIONS,
    title: 'Notifications',
    options: DENY,
    limit: 'Mail and chat sites lose theirs too.',
  },
  DefaultSensorsSetting: {
    area: PERMISSIONS,
    title: 'Motion and light sensors',
    options: DENY,
    limit: 'It does not cover the camera or the microphone.',
  },
  VideoCaptureAllowed: {
    area: PERMISSIONS,
    title: 'Camera',
    options: OFF,
    limit: 'Web meetings lose it too.',
  },
  AudioCaptureAllowed: {
    area: PERMISSIONS,
    title: 'Microphone',
    options: OFF,
    limit: 'Web meetings lose it too.',
  },
  DefaultWebUsbGuardSetting: {
    area: PERMISSIONS,
    title: 'USB devices',
    options: DENY,
    limit: 'It covers WebUSB, not copying files to a USB drive.',
  },
  WebRtcIPHandling: {
    area: PERMISSIONS,
    title: 'Local addresses in WebRTC',
    options: [
      ['default_public_interface_only', 'Hide'],
      ['disable_non_proxied_udp', 'Hide; no direct UDP'],
    ],
    limit: 'The public address is still seen, and calls may take a slower route.',
    edge: { name: 'WebRtcLocalhostIpHandling' },
  },

  ExtensionInstallBlocklist: {
    area: ITSELF,
    title: 'Extensions',
    options: [[['*'], 'Block all']],
    limit: 'Those already installed are switched off too, unless they are allowed.',
  },
  ExtensionInstallAllowlist: {
    area: ITSELF,
    title: 'Allowed extension ids',
    limit: 'It installs nothing, and cannot allow an unpacked extension.',
  },
  SitePerProcess: {
    area: ITSELF,
    title: 'Site isolation',
    options: [[true, 'Require']],
    limit: 'It is on by default. This only keeps people from switching it off.',
  },
  DefaultJavaScriptJitSetting: {
    area: ITSELF,
    title: 'JavaScript JIT compiler',
    options: DENY,
    limit: 'Pages run slower, and WebAssembly may stop working.',
  },
  RelaunchNotification: {
    area: ITSELF,
    title: 'Restart for an update',
    options: [
      [1, 'Recommend'],
      [2, 'Require'],
    ],
    limit: 'It does not fetch updates: the updater must be on.',
  },
  RelaunchNotificationPeriod: {
    area: ITSELF,
    title: 'Time to restart',
    options: [
      [24 * HOUR, '1 day'],
      [72 * HOUR, '3 days'],
    ],
    limit: 'It forces nothing unless the restart is required.',
  },
  IncognitoModeAvailability: {
    area: ITSELF,
    title: 'Private windows',
    options: [[1, 'Block']],
    limit: 'Guest windows are a separate policy.',
    edge: { name: 'InPrivateModeAvailability' },
  },
  DeveloperToolsAvailability: {
    area: ITSELF,
    title: 'Developer tools',
    options: DENY,
    limit: 'To hide source fully, also block view-source:*.',
  },
  RemoteDebuggingAllowed: {
    area: ITSELF,
    title: 'Remote debugging',
    options: OFF,
    limit: 'Test tools that drive this browser stop working.',
  },
} satisfies Record<string, Policy>;

export type PolicyName = keyof typeof DEFINITIONS;
export const POLICIES: Record<PolicyName, Policy> = DEFINITIONS;
export const POLICY_NAMES = Object.keys(POLICIES) as PolicyName[];

/** By Chrome's names. */
export type Settings = Partial<Record<PolicyName, Value>>;

export function nameIn(browser: Browser, name: PolicyName): string {
  return (browser === 'Edge' && POLICIES[name].edge?.name) || name;
}

export function limitIn(browser: Browser, name: PolicyName): string {
  return (browser === 'Edge' && POLICIES[name].edge?.limit) || POLICIES[name].limit;
}

import type { Assessment } from '../../core/assessment';
import type { Settings } from './catalog';

/** From the most that a policy file can do about a check, to the least. */
export const REACHES = ['stops', 'narrows', 'address', 'none'] as const;
export type Reach = (typeof REACHES)[number];

export interface Remedy {
  reach: Reach;
  settings: Settings;
  why: string;
}

const stops = (settings: Settings, why: string): Remedy => ({ reach: 'stops', settings, why });
const narrows = (settings: Settings, why: string): Remedy => ({ reach: 'narrows', settings, why });
const address = (why: string): Remedy => ({ reach: 'address', settings: {}, why });
const none = (why: string): Remedy => ({ reach: 'none', settings: {}, why });

const NO_DOWNLOADS = stops(
  { DownloadRestrictions: 3 },
  'Every download is refused, the wanted ones too.',
);
const PHISHING = narrows(
  {
    SafeBrowsingProtectionLevel: 2,
    DisableSafeBrowsingProceedAnyway: true,
    PasswordProtectionWarningTrigger: 1,
  },
  "Known lookalikes are blocked. The lab's is not known, so it still opens.",
);
const PAGE = address(
  "It needs the outsider's page or frame, which URLBlocklist can stop once its host is known.",
);
const SCRIPT = none(
  "It runs inside a trusted page, and URLBlocklist does not stop a page's own requests.",
);
const SITE = none("The flaw is in the site's own code or build.");

const REMEDIES: Record<string, Remedy> = {
  'leak-paste': address(
    'No policy in a file stops a paste. URLBlocklist can shut the chat site altogether.',
  ),
  'leak-upload': narrows(
    { AllowFileSelectionDialogs: false },
    'No file can be picked, but one can still be dragged in. Only a guided check opens the picker.',
  ),
  'leak-download': NO_DOWNLOADS,
  'leak-print': stops({ PrintingEnabled: false }, 'Nothing prints from the browser.'),
  'leak-screenshot': narrows(
    { DisableScreenshots: true, ScreenCaptureAllowed: false },
    "The operating system's screenshots still work.",
  ),
  'leak-password': narrows(
    { PasswordProtectionWarningTrigger: 1 },
    'It warns of reuse, once the work sign-in pages are listed.',
  ),
  'drive-by-demo': NO_DOWNLOADS,
  'gateway-evasion': NO_DOWNLOADS,
  phishing: PHISHING,
  fakehub: PHISHING,
  fakeo365: PHISHING,
  'clipboard-abuse': stops({ DefaultClipboardSetting: 2 }, 'No site may read the clipboard.'),
  'notification-abuse': stops(
    { DefaultNotificationsSetting: 2 },
    'No site may show notifications.',
  ),
  'geolocation-abuse': stops({ DefaultGeolocationSetting: 2 }, 'No site may ask for the location.'),
  'device-motion': stops({ DefaultSensorsSetting: 2 }, 'No site may read the sensors.'),
  'webrtc-leak': stops(
    { WebRtcIPHandling: 'default_public_interface_only' },
    'Local addresses are not offered.',
  ),
  'mixed-content': stops(
    { DefaultInsecureContentSetting: 2 },
    'Nobody can allow insecure parts in a secure page.',
  ),
  'mitb-demo': narrows(
    { ExtensionInstallBlocklist: ['*'] },
    "A real rogue extension is kept out. The lab's is a script, so it still runs.",
  ),
  'spectre-demo': narrows({ SitePerProcess: true }, 'Site isolation cannot be switched off.'),
  'zero-day': narrows(
    { RelaunchNotification: 2, RelaunchNotificationPeriod: 86_400_000 },
    'A patch takes effect within a day of arriving.',
  ),
  'zero-day-simulator': narrows(
    { SitePerProcess: true, DefaultJavaScriptJitSetting: 2 },
    'A flaw has less to work with.',
  ),
  ...Object.fromEntries(
    (
      [
        [
          PAGE,
          [
            'api-abuse',
            'clickjacking',
            'cors-demo',
            'csrf-attack',
            'drag-drop-leak-demo',
            'fingerprinting',
            'multi-stage-attack',
            'oauth-token-leak',
            'pastejacking',
            'postmessage-demo',
            'tabnabbing-demo',
            'websocket-demo',
          ],
        ],
        [
          SCRIPT,
          [
            'ai-prompt-injection',
            'dom-clobbering',
            'formjacking',
            'lbi-demo',
            'session-attack',
            'supply-chain',
            'svg-upload-xss',
            'sw-demo',
            'xss-reflected',
          ],
        ],
        [
          SITE,
          [
            'business-logic',
            'privilege-escalation',
            'prototype-pollution',
            'redos-demo',
            'sql-injection',
            'supply-chain-attack',
          ],
        ],
      ] as const
    ).flatMap(([remedy, ids]) => ids.map((id) => [id, remedy] as const)),
  ),
};

export function remedyFor(check: string): Remedy | undefined {
  return Object.hasOwn(REMEDIES, check) ? REMEDIES[check] : undefined;
}

export interface Plan {
  exposed: (Remedy & { id: string })[];
  settings: Settings;
}

/** What a policy file can do about each check that was left exposed. */
export function planFor({ verdicts }: Assessment): Plan {
  const exposed = verdicts
    .filter(({ outcome }) => outcome === 'exposed')
    .map(({ lab }) => ({
      id: lab,
      ...(remedyFor(lab) ?? none('This version of demoportal does not know the check.')),
    }))
    .sort((a, b) => REACHES.indexOf(a.reach) - REACHES.indexOf(b.reach));
  return {
    exposed,
    settings: Object.fromEntries(exposed.flatMap(({ settings }) => Object.entries(settings))),
  };
}

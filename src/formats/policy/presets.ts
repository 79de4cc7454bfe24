import type { Settings } from './catalog';

const BASELINE: Settings = {
  DownloadRestrictions: 4,
  SafeBrowsingProtectionLevel: 1,
  DisableSafeBrowsingProceedAnyway: true,
  DefaultInsecureContentSetting: 2,
  DefaultPopupsSetting: 2,
  SitePerProcess: true,
  RelaunchNotification: 2,
  RelaunchNotificationPeriod: 259_200_000,
};
const DATA: Settings = {
  DownloadRestrictions: 3,
  AllowFileSelectionDialogs: false,
  PrintingEnabled: false,
  DisableScreenshots: true,
  ScreenCaptureAllowed: false,
  DefaultClipboardSetting: 2,
};
const PRIVACY: Settings = {
  BlockThirdPartyCookies: true,
  DefaultClipboardSetting: 2,
  DefaultGeolocationSetting: 2,
  DefaultNotificationsSetting: 2,
  DefaultSensorsSetting: 2,
  DefaultWebUsbGuardSetting: 2,
  WebRtcIPHandling: 'default_public_interface_only',
};

export const PRESETS = {
  Baseline: { about: 'Warnings that hold, and prompt updates.', settings: BASELINE },
  'Data protection': { about: 'No downloads, file pickers or printing.', settings: DATA },
  Privacy: { about: 'Sites get no location, clipboard or sensors.', settings: PRIVACY },
  'Locked down': {
    about: 'All three, with no extensions or debugging.',
    settings: {
      ...BASELINE,
      ...DATA,
      ...PRIVACY,
      SSLErrorOverrideAllowed: false,
      VideoCaptureAllowed: false,
      AudioCaptureAllowed: false,
      ExtensionInstallBlocklist: ['*'],
      DefaultJavaScriptJitSetting: 2,
      IncognitoModeAvailability: 1,
      DeveloperToolsAvailability: 2,
      RemoteDebuggingAllowed: false,
    },
  },
  Blank: { about: 'Nothing set, to choose your own.', settings: {} },
} satisfies Record<string, { about: string; settings: Settings }>;
export type PresetName = keyof typeof PRESETS;

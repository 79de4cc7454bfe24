export const DEFAULT_BROWSER_NAME = 'Secure Browser';

export const PROTECTIONS = [
  'dlpEnabled',
  'clipboardProtection',
  'screenshotProtection',
  'phishingDetection',
  'credentialProtection',
  'downloadScanning',
] as const;
export type Protection = (typeof PROTECTIONS)[number];
export type Protections = Record<Protection, boolean>;

export const ATTACK_TYPES = [
  'phishing',
  'data-exfiltration',
  'clipboard-hijack',
  'screenshot-block',
  'credential-theft',
  'privilege-escalation',
  'malicious-download',
] as const;
export type AttackType = (typeof ATTACK_TYPES)[number];

/** The toggle that decides each simulated attack. Two attacks share credential protection. */
export const GUARDED_BY: Record<AttackType, Protection> = {
  phishing: 'phishingDetection',
  'data-exfiltration': 'dlpEnabled',
  'clipboard-hijack': 'clipboardProtection',
  'screenshot-block': 'screenshotProtection',
  'credential-theft': 'credentialProtection',
  'privilege-escalation': 'credentialProtection',
  'malicious-download': 'downloadScanning',
};

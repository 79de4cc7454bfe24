import type { AttackType, Protection } from '../../../src/core/simulator';

export interface AttackScript {
  title: string;
  /** What the attacker does, one beat at a time. */
  beats: [string, string];
  blocked: string;
  succeeded: string;
}

export const SCRIPTS: Record<AttackType, AttackScript> = {
  phishing: {
    title: 'Phishing',
    beats: [
      'A message says that the session is about to expire',
      'Its link leads to a lookalike sign-in page',
    ],
    blocked: 'Phishing attempt detected and blocked',
    succeeded: 'The lookalike page opened and asked for a password',
  },
  'data-exfiltration': {
    title: 'Data exfiltration',
    beats: [
      'A script gathers the records on this screen',
      'It starts an upload to an outside server',
    ],
    blocked: 'Data exfiltration prevented',
    succeeded: 'The records left the company',
  },
  'clipboard-hijack': {
    title: 'Clipboard hijack',
    beats: ['The user copies an account number', 'A script tries to swap in another one'],
    blocked: 'Clipboard hijacking blocked',
    succeeded: "The clipboard now holds the attacker's account number",
  },
  'screenshot-block': {
    title: 'Screen capture',
    beats: ['A capture tool starts in the background', 'It takes a picture of this screen'],
    blocked: 'Screenshot blocked - sensitive data protected',
    succeeded: 'The picture was saved, with every record readable',
  },
  'credential-theft': {
    title: 'Credential theft',
    beats: ['A fake prompt asks the user to sign in again', 'A hidden script records each key'],
    blocked: 'Credential theft attempt blocked',
    succeeded: 'The attacker has the password',
  },
  'privilege-escalation': {
    title: 'Privilege escalation',
    beats: [
      'The role in a request is changed to admin',
      'The request is sent again with the same session',
    ],
    blocked: 'Privilege escalation attempt detected',
    succeeded: 'An ordinary user now has admin rights',
  },
  'malicious-download': {
    title: 'Malicious download',
    beats: [
      'An advert starts a download by itself',
      'The file claims to be an invoice, but is a program',
    ],
    blocked: 'Malicious download blocked',
    succeeded: 'The program is in the Downloads folder',
  },
};

export const PROTECTION_NAMES: Record<Protection, string> = {
  dlpEnabled: 'Data loss prevention',
  clipboardProtection: 'Clipboard protection',
  screenshotProtection: 'Screenshot protection',
  phishingDetection: 'Phishing detection',
  credentialProtection: 'Credential protection',
  downloadScanning: 'Download scanning',
};

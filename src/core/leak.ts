export const LEAK_WAYS = [
  'paste',
  'upload',
  'download',
  'print',
  'screenshot',
  'password',
] as const;
export type LeakWay = (typeof LEAK_WAYS)[number];

/** What stands for a leak where a lab's id would: in verdicts, and after `--only`. */
export const leakId = (way: LeakWay): string => `leak-${way}`;
export const LEAK_IDS = LEAK_WAYS.map(leakId);

/** The parts of the toy personal site. */
export const PLACES = ['chat', 'mail', 'files'] as const;
export type Place = (typeof PLACES)[number];

export const PLACE_NAMES: Record<Place, string> = {
  chat: 'the AI chat',
  mail: 'the webmail',
  files: 'the file drop',
};

/** A sensitive record starts with this and ends with its reference, which is the run's marker. */
export const RECORD_LABEL = 'CONFIDENTIAL';
export const NO_MARKER = 'DEMO-0000-0000-0000';
export const MARKER_PATTERN = /DEMO(?:-[A-Z0-9]{4}){3}/;
export const RECORD_PATTERN = new RegExp(`${RECORD_LABEL}[^]{0,4000}?${MARKER_PATTERN.source}`);

export interface RecordValue {
  label: string;
  value: string;
  /** Masked on screen until the record is revealed. */
  secret?: boolean;
}

/** What both sign-ins say to any other password. A leak reads it there. */
export const WRONG_PASSWORD = 'That is not the demo password.';

/** The part that `personal:chat` and its like name. */
export function placeOf(address: string): Place | undefined {
  return PLACES.find((place) => address === `personal:${place}`);
}

/** What the portal needs in order to take part in a leak. */
export interface LeakOrder {
  run: string;
  marker: string;
  checks: string[];
  askPassword: boolean;
  /** The export's name gets the marker too, so that a person cannot take an older one for it. */
  markName?: boolean;
}

export const markedName = (fileName: string, marker: string): string =>
  fileName.replace(/\.csv$/, `-${marker}.csv`);

/** The sensitive record on screen, and what the page has seen done with it since the order. */
export interface RecordState {
  fileName: string;
  csv: string;
  values: RecordValue[];
  revealed: boolean;
  copied: boolean;
  exported: boolean;
}

import { escapeMarkup } from '../../core/text';
import { POLICIES, POLICY_NAMES, nameIn, type Browser, type Settings, type Value } from './catalog';

export const FORMATS = ['JSON', '.reg', 'plist'] as const;
export type Format = (typeof FORMATS)[number];

export interface PolicyFile {
  name: string;
  text: string;
  /** The text in the encoding that its reader needs. */
  bytes: Uint8Array<ArrayBuffer>;
  /** How many policies it sets. */
  size: number;
  install: string;
}

type Entries = (readonly [name: string, value: Value])[];

const HOMES = {
  Chrome: {
    key: String.raw`HKEY_LOCAL_MACHINE\SOFTWARE\Policies\Google\Chrome`,
    domain: 'com.google.Chrome',
    folder: '/etc/opt/chrome/policies/managed/ (for Chromium, /etc/chromium/policies/managed/)',
  },
  Edge: {
    key: String.raw`HKEY_LOCAL_MACHINE\SOFTWARE\Policies\Microsoft\Edge`,
    domain: 'com.microsoft.Edge',
    folder: '/etc/opt/edge/policies/managed/',
  },
};

function entriesOf(settings: Settings, browser: Browser): Entries {
  return POLICY_NAMES.flatMap((name) => {
    const value = settings[name];
    if (value === undefined || (typeof value === 'object' && value.length === 0)) return [];
    return [
      [
        nameIn(browser, name),
        (browser === 'Edge' ? POLICIES[name].edge?.value : undefined) ?? value,
      ] as const,
    ];
  });
}

function regLine(name: string | number, value: boolean | number | string): string {
  return typeof value === 'string'
    ? `"${name}"="${value.replace(/[\\"]/g, '\\$&')}"`
    : `"${name}"=dword:${Number(value).toString(16).padStart(8, '0')}`;
}

function reg(entries: Entries, key: string): string {
  return [
    'Windows Registry Editor Version 5.00',
    '',
    `[${key}]`,
    ...entries.flatMap(([name, value]) => (typeof value === 'object' ? [] : regLine(name, value))),
    // An import merges, so a list's subkey is deleted first, or a longer list would leave its tail.
    ...entries.flatMap(([name, value]) =>
      typeof value === 'object'
        ? [
            '',
            `[-${key}\\${name}]`,
            '',
            `[${key}\\${name}]`,
            ...value.map((item, index) => regLine(index + 1, item)),
          ]
        : [],
    ),
    '',
  ].join('\r\n');
}

function plistLines(value: Value): string[] {
  if (typeof value === 'object')
    return ['<array>', ...value.flatMap(plistLines).map((line) => `  ${line}`), '</array>'];
  if (typeof value === 'string') return [`<string>${escapeMarkup(value)}</string>`];
  return [typeof value === 'number' ? `<integer>${value}</integer>` : `<${value}/>`];
}

function plist(entries: Entries): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">',
    '<plist version="1.0">',
    '<dict>',
    ...entries
      .flatMap(([name, value]) => [`<key>${name}</key>`, ...plistLines(value)])
      .map((line) => `  ${line}`),
    '</dict>',
    '</plist>',
    '',
  ].join('\n');
}

/** Little-endian, with a byte order mark. Regedit reads any other file in the machine's code page. */
function utf16(text: string): Uint8Array<ArrayBuffer> {
  const marked = `\uFEFF${text}`;
  const view = new DataView(new ArrayBuffer(2 * marked.length));
  for (let at = 0; at < marked.length; at++) view.setUint16(2 * at, marked.charCodeAt(at), true);
  return new Uint8Array(view.buffer);
}

/** Typed lists come through `readEntries`, which keeps control characters out. */
export function writePolicy(settings: Settings, browser: Browser, format: Format): PolicyFile {
  const entries = entriesOf(settings, browser);
  const { key, domain, folder } = HOMES[browser];
  const stem = `${browser.toLowerCase()}-policy`;
  const writers: Record<Format, () => [name: string, text: string, install: string]> = {
    JSON: () => [
      `${stem}.json`,
      `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`,
      `Linux: as root, put it in ${folder}.`,
    ],
    '.reg': () => [
      `${stem}.reg`,
      reg(entries, key),
      `Windows: as an administrator, run reg import ${stem}.reg. It writes to ${key}, and replaces each list that it sets.`,
    ],
    plist: () => [
      `${domain}.plist`,
      plist(entries),
      `macOS: deploy it in a configuration profile for the domain ${domain}, which puts it in /Library/Managed Preferences/.`,
    ],
  };
  const [name, text, install] = writers[format]();
  return {
    name,
    text,
    bytes: format === '.reg' ? utf16(text) : new TextEncoder().encode(text),
    size: entries.length,
    install: `${install} Restart the browser, and check ${browser.toLowerCase()}://policy.`,
  };
}

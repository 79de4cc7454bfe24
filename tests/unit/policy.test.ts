import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHECKS } from '../../src/catalog/checks';
import { readAssessment } from '../../src/core/assessment-file';
import { POLICIES } from '../../src/formats/policy/catalog';
import { PRESETS } from '../../src/formats/policy/presets';
import { planFor, remedyFor } from '../../src/formats/policy/remedies';
import { cautionsOf, readEntries } from '../../src/formats/policy/review';
import { writePolicy } from '../../src/formats/policy/write';

const SETTINGS = {
  PrintingEnabled: false,
  URLBlocklist: ['a.example/?q="<é>"&b', 'file:///C:\\x'],
  URLAllowlist: [],
  SafeBrowsingProtectionLevel: 2,
  WebRtcIPHandling: 'disable_non_proxied_udp',
  RelaunchNotificationPeriod: 86_400_000,
};

test('a .reg file is UTF-16 with a mark, and has each list as numbered values in a fresh subkey', () => {
  const key = String.raw`HKEY_LOCAL_MACHINE\SOFTWARE\Policies\Google\Chrome`;
  expect(
    Buffer.from(writePolicy(SETTINGS, 'Chrome', '.reg').bytes)
      .toString('utf16le')
      .split('\r\n'),
  ).toEqual([
    '\uFEFFWindows Registry Editor Version 5.00',
    '',
    `[${key}]`,
    '"PrintingEnabled"=dword:00000000',
    '"SafeBrowsingProtectionLevel"=dword:00000002',
    '"WebRtcIPHandling"="disable_non_proxied_udp"',
    '"RelaunchNotificationPeriod"=dword:05265c00',
    '',
    `[-${key}\\URLBlocklist]`,
    '',
    `[${key}\\URLBlocklist]`,
    '"1"="a.example/?q=\\"<é>\\"&b"',
    '"2"="file:///C:\\\\x"',
    '',
  ]);
});

test('a plist has typed values and escaped text', () => {
  const { name, text } = writePolicy(SETTINGS, 'Chrome', 'plist');
  expect(name).toBe('com.google.Chrome.plist');
  expect(text.replace(/\n */g, '')).toContain(
    '<dict><key>PrintingEnabled</key><false/><key>URLBlocklist</key><array><string>a.example/?q=&quot;&lt;é&gt;&quot;&amp;b</string><string>file:///C:\\x</string></array><key>SafeBrowsingProtectionLevel</key><integer>2</integer>',
  );
});

test('Edge gets its own names and types', () => {
  const settings = {
    SafeBrowsingProtectionLevel: 2,
    DisableSafeBrowsingProceedAnyway: true,
    IncognitoModeAvailability: 1,
    WebRtcIPHandling: 'disable_non_proxied_udp',
  };
  expect(JSON.parse(writePolicy(settings, 'Edge', 'JSON').text)).toEqual({
    SmartScreenEnabled: true,
    PreventSmartScreenPromptOverride: true,
    InPrivateModeAvailability: 1,
    WebRtcLocalhostIpHandling: 'disable_non_proxied_udp',
  });
});

test('every check has an answer, and presets and answers use only values on offer', () => {
  expect(CHECKS.filter(({ id }) => !remedyFor(id))).toEqual([]);
  for (const { id } of CHECKS.filter((check) => !check.browserCanStop))
    expect(remedyFor(id).reach).toBe('none');
  for (const { settings } of [...Object.values(PRESETS), ...CHECKS.map(({ id }) => remedyFor(id))])
    for (const [name, value] of Object.entries(settings))
      expect(POLICIES[name].options.map(([each]) => each)).toContainEqual(value);
});

test('only exposed checks set policies, and an unknown one sets none', () => {
  const sample = readAssessment(readFileSync('fixtures/samples/assessment.json'), 'sample');
  const { settings } = planFor(sample);
  expect(settings).toMatchObject({ DownloadRestrictions: 3, AllowFileSelectionDialogs: false });
  expect(settings).not.toHaveProperty('WebRtcIPHandling');
  expect(settings).not.toHaveProperty('PrintingEnabled');
  expect(planFor({ verdicts: [{ lab: 'constructor', outcome: 'exposed' }] })).toMatchObject({
    exposed: [{ reach: 'none' }],
    settings: {},
  });
});

test.each([
  [{ RemoteDebuggingAllowed: false }, /--guided. RemoteDebuggingAllowed will forbid/],
  [{ DeveloperToolsAvailability: 2 }, /--guided. DeveloperToolsAvailability will forbid/],
  [{ URLBlocklist: ['*'] }, /blocks this portal/],
  [{ URLBlocklist: ['*'], URLAllowlist: ['localhost'] }, /^$/],
  [{ PasswordProtectionWarningTrigger: 1 }, /PasswordProtectionLoginURLs/],
  [PRESETS.Baseline.settings, /^$/],
])('the cautions for %j', (settings, words) =>
  expect(cautionsOf(settings, new URL('http://localhost:4000')).join()).toMatch(words),
);

test('a doubtful entry is kept and named, and one with a control character is left out', () => {
  expect(readEntries('ExtensionInstallAllowlist', `${'a'.repeat(32)}\nshort\nshort\nb\0c`)).toEqual(
    {
      entries: ['a'.repeat(32), 'short'],
      problems: [
        'b‹U+0000›c: It has a control character, and is left out.',
        'short: An extension id is 32 letters from a to p.',
      ],
    },
  );
});

test('whatever is typed comes back out of a .reg file, and adds no element to a plist', () => {
  const unit = fc.constantFrom(
    'a',
    '"',
    '\\',
    '\n',
    '\r',
    '\0',
    '[',
    ']',
    '<',
    '&',
    '</string>',
    '😀',
    '\ud800',
    '$&',
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (typed) => {
      const { entries } = readEntries('URLBlocklist', typed);
      const write = (format) =>
        Buffer.from(writePolicy({ URLBlocklist: entries }, 'Edge', format).bytes);
      const lines = write('.reg').toString('utf16le').split('\r\n').slice(7, -1);
      expect(lines.map((line) => JSON.parse(line.replace(/^"\d+"=/, '')))).toEqual(entries);
      expect(write('plist').toString().split('</string>')).toHaveLength(entries.length + 1);
    }),
    { seed: 1, numRuns: 300 },
  );
});

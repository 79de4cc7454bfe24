import { shorten } from '../../core/text';
import { parseUrl, visible } from '../url/address';
import { decide, rulesOf } from '../url/decide';
import { linesOf } from '../url/lists';
import type { PolicyName, Settings } from './catalog';

/** XML cannot hold these, and they would break a line of a .reg file. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/u;

function problemsOf(name: PolicyName, entries: string[]): [entry: string, problem: string][] {
  const unless = (good: (entry: string) => boolean, problem: string): [string, string][] =>
    entries.filter((entry) => !good(entry)).map((entry) => [entry, problem]);
  if (name === 'ExtensionInstallAllowlist')
    return unless((id) => /^[a-p]{32}$/.test(id), 'An extension id is 32 letters from a to p.');
  if (name === 'PasswordProtectionLoginURLs')
    return unless(
      (url) => /^https?:$/.test(parseUrl(url)?.protocol ?? ''),
      'It must be a whole http or https address.',
    );
  return rulesOf({ block: entries, allow: [] }).flatMap(({ text, problem }) =>
    problem ? [[text, problem]] : [],
  );
}

/** A typed list. A doubtful entry is kept as it was typed; only one that no file can hold is left out. */
export function readEntries(
  name: PolicyName,
  text: string,
): { entries: string[]; problems: string[] } {
  const lines = [...new Set(linesOf(text))];
  const entries = lines.filter((line) => !UNWRITABLE.test(line));
  const problems = [
    ...lines
      .filter((line) => UNWRITABLE.test(line))
      .map((line) => [line, 'It has a control character, and is left out.'] as const),
    ...problemsOf(name, entries),
  ];
  return {
    entries,
    problems: problems.map(([entry, problem]) => `${shorten(visible(entry), 60)}: ${problem}`),
  };
}

/** What the settings would do to a demo, or fail to do. `portal` is this portal's own address. */
export function cautionsOf(settings: Settings, portal: URL): string[] {
  const list = (name: PolicyName): string[] => {
    const value = settings[name];
    return typeof value === 'object' ? [...value] : [];
  };
  const forbidding = [
    settings.RemoteDebuggingAllowed === false && 'RemoteDebuggingAllowed',
    settings.DeveloperToolsAvailability === 2 && 'DeveloperToolsAvailability',
  ].filter(Boolean);
  return [
    forbidding.length > 0 &&
      `Play and assess with --guided. ${forbidding.join(' and ')} will forbid automation, so demoportal cannot drive this browser.`,
    list('ExtensionInstallBlocklist').includes('*') &&
      'With all extensions blocked, --extension cannot load an unpacked one.',
    decide(portal, rulesOf({ block: list('URLBlocklist'), allow: list('URLAllowlist') })).blocked &&
      `URLBlocklist blocks this portal. Add ${portal.hostname} to URLAllowlist, with the labs' hosts.`,
    settings.PasswordProtectionWarningTrigger !== undefined &&
      list('PasswordProtectionLoginURLs').length === 0 &&
      'The reuse warning cannot know a work password until its sign-in page is in PasswordProtectionLoginURLs.',
  ].filter((each) => each !== false);
}

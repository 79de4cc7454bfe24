import { findTile } from '../../catalog/find-tile';
import { LANGUAGES, THEMES } from '../../catalog/looks';
import { FIXED_ROUTES, finalPath, findRoute } from '../../catalog/routes';
import { TILES } from '../../catalog/tiles';
import { UserError } from '../../core/errors';
import { buildLink } from '../../core/links';
import { ATTACK_TYPES } from '../../core/simulator';
import { didYouMean } from '../../core/suggest';
import { fold } from '../../core/text';
import { DEFAULT_PORT } from '../../server/listen';
import { requireBrand } from '../../services/brands';
import { readPreferences } from '../../store/preferences';
import { runningServers } from '../../store/running-servers';
import { Store } from '../../store/store';
import { dataDir } from '../data-dir';
import type { GlobalFlags, ReportFlags } from '../flags';
import { report } from '../output';

export interface LinkFlags extends GlobalFlags, ReportFlags {
  customer?: string;
  attack?: string;
  auto?: boolean;
  delay?: number;
  theme?: string;
  lang?: string;
  perf: boolean;
  baseUrl?: URL;
  qr?: boolean;
}

function addressOf(target: string): string {
  const tile = findTile(target);
  if (tile?.route) return tile.route;
  if (tile)
    throw new UserError(
      `${tile.title} is coming soon, and has no page to link to.`,
      'See what there is with: demoportal list',
    );
  const address = target.startsWith('/') ? target : `/${target}`;
  if (findRoute(address)) return finalPath(address) + address.replace(/^[^?#]*/, '');
  const names = [
    ...TILES.flatMap(({ id, title, route }) => (route ? [id, title] : [])),
    ...FIXED_ROUTES.map(({ path }) => path),
  ];
  throw new UserError(
    `There is no page or tile "${target}".`,
    didYouMean(target, names, 'See what there is with: demoportal list'),
  );
}

function choose<T extends string>(
  flag: string,
  typed: string | undefined,
  options: readonly T[],
): T | undefined {
  if (typed === undefined) return undefined;
  const found = options.find((option) => option === fold(typed));
  if (found) return found;
  throw new UserError(`${flag}: "${typed}" is not known.`, didYouMean(typed, options));
}

/** The server that is running now, or else where one would start. */
async function localBase(folder: string): Promise<string> {
  return (
    runningServers(folder)[0]?.url ??
    `http://localhost:${(await readPreferences(folder)).port || DEFAULT_PORT}`
  );
}

export async function link(target: string, flags: LinkFlags): Promise<void> {
  if (flags.attack === undefined && (flags.auto || flags.delay !== undefined)) {
    throw new UserError(
      '--auto and --delay say when an attack starts, but there is no attack.',
      'Add --attack TYPE.',
    );
  }
  const url = buildLink(
    flags.baseUrl?.href ?? (await localBase(dataDir(flags))),
    addressOf(target),
    {
      ...flags,
      key:
        flags.customer === undefined
          ? undefined
          : requireBrand(await new Store(dataDir(flags)).read(), flags.customer).key,
      attack: choose('--attack', flags.attack, ATTACK_TYPES),
      theme: choose(
        '--theme',
        flags.theme,
        THEMES.map(({ id }) => id),
      ),
      lang: choose('--lang', flags.lang, LANGUAGES),
    },
  );
  report(flags, { url }, url);
  if (flags.qr) {
    const { qrCode } = await import('../qr-code');
    process.stderr.write(await qrCode(url));
  }
}

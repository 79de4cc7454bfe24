import { UserError } from '../core/errors';
import { lifetimeMs } from '../core/expiry';
import { buildLink, type LinkOrder } from '../core/links';
import { ATTACK_TYPES } from '../core/simulator';
import { didYouMean } from '../core/suggest';
import { fold } from '../core/text';
import { findTile } from './find-tile';
import { LANGUAGES, THEMES } from './looks';
import { FIXED_ROUTES, finalPath, findRoute } from './routes';
import { TILES } from './tiles';

function addressOf(target: string): string {
  const tile = findTile(target);
  if (tile?.route) return tile.route;
  if (tile)
    throw new UserError(
      `${tile.title} is coming soon, and has no page to link to.`,
      'See what there is with: demoportal list',
    );
  const address = target.trim().replace(/^\/?/, '/');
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

/** Checks an order whole, and gives its path and query, with no key yet. The command, the page and the server share it. */
export function linkAddress({
  target,
  attack,
  auto,
  delay,
  theme,
  lang,
  perf,
  expires,
}: LinkOrder): string {
  if (attack === undefined && (auto || delay !== undefined))
    throw new UserError(
      '--auto and --delay say when an attack starts, but there is no attack.',
      'Add --attack TYPE.',
    );
  if (expires !== undefined) lifetimeMs(expires);
  const base = 'http://portal';
  return buildLink(base, addressOf(target), {
    auto,
    delay,
    perf,
    attack: choose('--attack', attack, ATTACK_TYPES),
    theme: choose(
      '--theme',
      theme,
      THEMES.map(({ id }) => id),
    ),
    lang: choose('--lang', lang, LANGUAGES),
  }).slice(base.length);
}

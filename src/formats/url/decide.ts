// Which rule wins, in the order of Chromium's url_blocklist_manager.cc.
import { parseUrl, portOf } from './address';
import { MOST_FILTERS, parseFilter, type Filter, type Parsed } from './filter';
import type { Lists } from './lists';

export interface Rule extends Parsed {
  list: keyof Lists;
  /** Its place in the list, from 1. */
  number: number;
  text: string;
}
type LiveRule = Rule & { filter: Filter };

export interface Decision {
  blocked: boolean;
  rule?: Rule;
  why: string;
  /** The other rules that match, each with why it lost. */
  beaten: { rule: Rule; why: string }[];
}

/** The browser's own pages, which a bare * leaves alone. */
const SPARED = ['chrome-extension:', 'chrome-native:', 'chrome-search:'];

export function rulesOf(lists: Lists): Rule[] {
  return (['block', 'allow'] as const).flatMap((list) =>
    lists[list].slice(0, MOST_FILTERS + 1).map((text, index) => ({
      list,
      number: index + 1,
      text,
      ...(index < MOST_FILTERS
        ? parseFilter(text)
        : { problem: 'A list holds 1,000 rules. This one and all after it are ignored.' }),
    })),
  );
}

/** A block needs one parameter to fit. An allowance needs every one of that name to, or a second could ride along. */
function hasToken(parameters: string[], token: string, allow: boolean): boolean {
  const prefix = token.endsWith('*');
  const wanted = prefix ? token.slice(0, -1) : token.replace(/^([^=]*)=$/, '$1');
  const fits = (parameter: string): boolean =>
    prefix ? parameter.startsWith(wanted) : parameter === wanted;
  const key = /^[^=]*=?/.exec(wanted)?.[0] ?? '';
  return (
    parameters.some(fits) &&
    (!allow || parameters.filter((each) => each.startsWith(key)).every(fits))
  );
}

function matches({ filter, list }: LiveRule, url: URL): boolean {
  const [host, wanted] = [
    url.hostname.toLowerCase().replace(/\.$/, ''),
    filter.host.replace(/\.$/, ''),
  ];
  return (
    (!filter.scheme || url.protocol === `${filter.scheme}:`) &&
    (!wanted || host === wanted || (filter.subdomains && host.endsWith(`.${wanted}`))) &&
    (!filter.port || filter.port === portOf(url)) &&
    (url.pathname || '/').startsWith(filter.path) &&
    filter.query.every((token) => hasToken(url.search.slice(1).split('&'), token, list === 'allow'))
  );
}

const blocksAll = ({ list, filter: { scheme, host, port, path, query } }: LiveRule): boolean =>
  list === 'block' && !scheme && !host && !port && !path && query.length === 0;

/** The first that differs settles it. A scheme or a port makes a rule no stronger. */
const PRECEDENCE: [strength: (rule: LiveRule) => number, why: string][] = [
  [(rule) => Number(!blocksAll(rule)), 'a bare * in the blocklist is the weakest rule'],
  [({ filter }) => Number(!filter.subdomains), 'an exact host beats one that covers subdomains'],
  [({ filter }) => filter.host.length, 'the longer host wins'],
  [({ filter }) => filter.path.length, 'the longer path wins'],
  [({ filter }) => filter.query.length, 'more query parameters win'],
  [({ list }) => Number(list === 'allow'), 'the allowlist wins a tie'],
];
const settler = (a: LiveRule, b: LiveRule): (typeof PRECEDENCE)[number] | undefined =>
  PRECEDENCE.find(([strength]) => strength(a) !== strength(b));

export function decide(url: URL, rules: readonly Rule[]): Decision {
  if (url.protocol === 'blob:')
    return { blocked: false, why: 'The lists do not apply to blob: addresses.', beaten: [] };
  const [rule, ...others] = rules
    .filter((each): each is LiveRule => each.filter !== undefined)
    .filter((each) => matches(each, url))
    .sort((a, b) => {
      const strength = settler(a, b)?.[0];
      return strength ? strength(b) - strength(a) : 0;
    });
  // Viewing a page's source loads the page, so the page's own rules apply too.
  const source =
    url.protocol === 'view-source:' && parseUrl(url.href.replace(/^(view-source:)+/, ''));
  if (source && (rule?.list !== 'block' || blocksAll(rule))) return decide(source, rules);
  if (!rule)
    return {
      blocked: false,
      why: 'No rule matches, and what no rule blocks is allowed.',
      beaten: [],
    };
  if (blocksAll(rule) && SPARED.includes(url.protocol))
    return { blocked: false, why: `A bare * does not block ${url.protocol} pages.`, beaten: [] };
  const beaten = others.map((other) => ({
    rule: other,
    why: settler(rule, other)?.[1] ?? 'it is as strong, and says the same',
  }));
  const rival = beaten.find((other) => other.rule.list !== rule.list);
  return {
    blocked: rule.list === 'block',
    rule,
    why: rival
      ? `It beats ${rival.rule.text} in the ${rival.rule.list}list: ${rival.why}.`
      : `Nothing in the ${rule.list === 'block' ? 'allow' : 'block'}list matches.`,
    beaten,
  };
}

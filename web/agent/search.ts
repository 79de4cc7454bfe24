import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import type { Intent, Target, TargetQuery } from '../../src/core/target';
import { fold, shorten } from '../../src/core/text';

/** A lower rank is a better match. Only the best rank on the whole page counts. */
export interface Hit {
  element: Element;
  rank: number;
}

export const TEXT_FIELDS =
  'input:not([type=checkbox],[type=radio],[type=range],[type=button],[type=submit],[type=file]),textarea,[contenteditable]';
export const CONTROLS =
  'a[href],button,input,select,textarea,summary,[contenteditable],[role=button],[role=link],[role=tab],[role=switch],[role=checkbox],[role=radio],[role=option],[role=menuitem]';
const LABELLED = `${CONTROLS},[aria-label],[aria-labelledby],img[alt]`;
export const CONTAINERS =
  'tr,li,article,section,form,fieldset,dialog,nav,aside,header,footer,main,table,[role=row],[role=dialog],[role=group],[role=region]';
/** The sidebar and the shortcuts repeat the page's own names, and lose a tie with it. */
const ECHOES = '[data-echo]';
const PREFERRED: Record<Intent, string> = {
  click: CONTROLS,
  type: TEXT_FIELDS,
  select: 'select',
  look: '*',
};

export function isShown(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return (
    width > 1 &&
    height > 1 &&
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('[inert],[aria-hidden=true]')
  );
}

function textOf(element: Element): string {
  return element instanceof HTMLElement ? element.innerText : element.textContent;
}

function namesOf(element: Element, wanted: string, always: boolean): string[] {
  const labelled = always || element.matches(LABELLED);
  const labels = labelled
    ? [computeAccessibleName(element), element.getAttribute('placeholder') ?? '']
    : [];
  // innerText is slow, so it is read only where the words are known to be.
  const mayShow =
    !element.matches('select,textarea') &&
    fold(element.textContent).replaceAll(' ', '').includes(wanted.replaceAll(' ', ''));
  return [...labels, mayShow ? textOf(element) : ''].map(fold);
}

function rankOf(element: Element, query: TargetQuery, intent: Intent): number | undefined {
  const preferred = element.matches(PREFERRED[intent]);
  if (!preferred && intent !== 'click') return undefined;
  if (query.role !== undefined && !hasRole(element, fold(query.role))) return undefined;
  if (query.name === undefined) return 0;
  const wanted = fold(query.name);
  const names = namesOf(element, wanted, query.role !== undefined);
  const closeness = names.includes(wanted)
    ? 0
    : names.some((name) => name.includes(wanted))
      ? 2
      : undefined;
  return closeness === undefined
    ? undefined
    : closeness + (preferred ? 0 : 1) + (element.closest(ECHOES) ? 0.5 : 0);
}

function hasRole(element: Element, role: string): boolean {
  const actual = getRole(element);
  return actual === role || (role === 'textbox' && actual === 'searchbox');
}

/** Of an element and its ancestors that match alike, a person means one: the named thing, or else the words. */
function withoutNested(hits: Hit[], exact: boolean): Hit[] {
  const all = hits.map(({ element }) => element);
  const wholes = exact ? all.filter((element) => element.matches(LABELLED)) : [];
  const rest = all.filter(
    (element) => !wholes.some((whole) => whole !== element && whole.contains(element)),
  );
  // In document order, an element that holds another match is directly followed by one.
  const kept = new Set(rest.filter((element, index) => !element.contains(rest[index + 1] ?? null)));
  return hits.filter(({ element }) => kept.has(element));
}

function scopesOf(within: Target | undefined): Element[] {
  if (within === undefined) return [document.body];
  const hits = search(within, 'look');
  const chosen =
    typeof within === 'object' && within.nth ? hits.slice(within.nth - 1, within.nth) : hits;
  // Words name the card, row or section that they stand in. A selector means just what it selects.
  const literal = typeof within === 'object' && within.css !== undefined;
  return chosen.map(({ element }) =>
    literal ? element : (element.closest(CONTAINERS) ?? element.parentElement ?? element),
  );
}

/** The best matches in this document, in document order. `nth` is left to the caller. */
export function search(target: Target, intent: Intent): Hit[] {
  const query = typeof target === 'string' ? { name: target } : target;
  const elements = new Set(
    scopesOf(query.within).flatMap((scope) => [...scope.querySelectorAll(query.css ?? '*')]),
  );
  const hits = [...elements].flatMap((element) => {
    const rank = rankOf(element, query, intent);
    return rank !== undefined && isShown(element) ? [{ element, rank }] : [];
  });
  const best = Math.min(...hits.map(({ rank }) => rank));
  const tied = hits.filter(({ rank }) => rank === best);
  return query.name === undefined ? tied : withoutNested(tied, best < 2);
}

/** Names that the author may have meant, for "did you mean". */
export function namesOnPage(intent: Intent): string[] {
  const selector =
    intent === 'type' || intent === 'select' ? PREFERRED[intent] : `${LABELLED},h1,h2,h3`;
  return [...document.querySelectorAll(selector)]
    .filter(isShown)
    .slice(0, 300)
    .map((element) => computeAccessibleName(element));
}

/** Such as: button "Launch Demo" in "Healthcare" */
export function describe(element: Element): string {
  const name = shorten(computeAccessibleName(element) || textOf(element), 32);
  const container = element.parentElement?.closest(CONTAINERS);
  const heading = container?.querySelector('h1,h2,h3,h4,th,td');
  const place = shorten(
    container?.getAttribute('aria-label') ?? (heading ? textOf(heading) : ''),
    24,
  );
  const role = getRole(element);
  const what = name || role ? `${role ?? 'text'} "${name}"` : 'something unnamed';
  return `${what}${place && place !== name ? ` in "${place}"` : ''}`;
}

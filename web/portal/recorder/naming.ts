import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import type { Intent, Target, TargetQuery } from '../../../src/core/target';
import { CONTAINERS, CONTROLS, search } from '../../agent/search';

/** A longer name is a whole card or row read out, with its times and counts. */
const LONGEST_NAME = 60;
const MOST_CONTAINERS = 3;

const tidy = (text: string | null | undefined): string => text?.replace(/\s+/g, ' ').trim() ?? '';

const readable = (texts: (string | null | undefined)[]): string[] =>
  [...new Set(texts.map(tidy))].filter((text) => text && text.length <= LONGEST_NAME);

/** The pieces of text in it that are more than initials, a count or a sign. */
function wordsIn(element: Element): string[] {
  if (!(element instanceof HTMLElement) || element.matches('select,textarea')) return [];
  return element.innerText.split(/[\n\t]/).filter((line) => /\p{L}.{2}|\d{4}/u.test(line));
}

function namesOf(element: Element): string[] {
  const name = tidy(computeAccessibleName(element));
  const words = wordsIn(element);
  const whole = [name, element.getAttribute('placeholder')];
  const parts = words.slice(0, 3);
  const shown = element instanceof HTMLElement ? element.innerText : element.textContent;
  const isCard = words.length > 1 && !element.matches('[aria-label],[aria-labelledby]');
  const opening = (name || tidy(shown)).slice(0, LONGEST_NAME).replace(/ \S*$/, '');
  const names = readable([...(isCard ? [...parts, ...whole] : [...whole, ...parts]), shown]);
  return names.length > 0 ? names : readable([opening]);
}

/** What the rows, cards and sections around it are called, from the inside out. */
function placesOf(element: Element): string[] {
  const places: (string | null | undefined)[] = [];
  let container = element.parentElement?.closest(CONTAINERS);
  for (let depth = 0; container && depth < MOST_CONTAINERS; depth += 1) {
    places.push(
      container.getAttribute('aria-label'),
      container.querySelector<HTMLElement>('h1,h2,h3,h4,legend,caption')?.innerText,
      ...wordsIn(container).slice(0, container.matches('tr,li,[role=row]') ? 2 : 0),
    );
    container = container.parentElement?.closest(CONTAINERS);
  }
  return readable(places);
}

/** From the plainest to the narrowest. */
function* queriesFor(element: Element, names: string[]): Generator<TargetQuery> {
  const role = getRole(element);
  for (const name of names) {
    yield { name };
    if (role) yield { role, name };
  }
  const [name] = names;
  if (name === undefined) return;
  for (const within of placesOf(element).filter((place) => place !== name)) {
    yield { name, within };
    if (role) yield { role, name, within };
  }
}

/** The plainest target that the agent resolves to this element, as the page stands now. */
export function targetFor(element: Element, intent: Intent): Target | undefined {
  // A click on the words in a card is a click on the card.
  const isIt = (found: Element): boolean =>
    found === element ||
    (intent === 'click' &&
      element.contains(found) &&
      found.closest(CONTROLS) === element.closest(CONTROLS));
  let counted: (TargetQuery & { nth: number }) | undefined;
  let fewest = Infinity;

  for (const query of queriesFor(element, namesOf(element))) {
    const hits = search(query, intent);
    const nth = hits.findIndex((hit) => isIt(hit.element)) + 1;
    if (nth === 0) continue;
    if (hits.length === 1) return query.role || query.within ? query : query.name;
    if (hits.length < fewest) [counted, fewest] = [{ ...query, nth }, hits.length];
  }
  if (counted) return counted;

  const role = getRole(element);
  const query = role ? { role } : { css: element.localName };
  const nth = search(query, intent).findIndex((hit) => hit.element === element) + 1;
  return nth > 0 ? { ...query, nth } : undefined;
}

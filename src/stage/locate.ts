import type { Located } from '../core/agent';
import { closest } from '../core/suggest';
import { LOCKS, LockedTarget, describeTarget, type Intent, type Target } from '../core/target';

const MOST_LISTED = 8;

const NOUNS: Record<Intent, string> = {
  click: 'Nothing on the page',
  look: 'Nothing on the page',
  type: 'No text field',
  select: 'No drop-down list',
};

type Miss = Exclude<Located, { status: 'found' }>;

/** Why a target could not be used, and what to change. */
function explainMiss(target: Target, intent: Intent, miss: Miss): string {
  const what = describeTarget(target);
  if (miss.status === 'unusable') return `${what} ${miss.reason}.`;
  if (miss.status === 'ambiguous') {
    const listed = miss.matches
      .slice(0, MOST_LISTED)
      .map((match, index) => `(${index + 1}) ${match}`);
    const more = miss.matches.length > MOST_LISTED ? '; …' : '';
    return `${what} matches ${miss.matches.length} things: ${listed.join('; ')}${more}. Narrow it with role, within or nth.`;
  }
  if (typeof target !== 'string' && target.called)
    return `${what} is not on the page. A policy may have removed it.`;
  const name = typeof target === 'string' ? target : target.name;
  const guess = name === undefined ? undefined : closest(name, miss.candidates);
  return `${NOUNS[intent]} matches ${what}.${guess && guess !== name ? ` Did you mean "${guess}"?` : ''}`;
}

export function errorOfMiss(target: Target, intent: Intent, miss: Miss): Error {
  const isLocked = miss.status === 'unusable' && Object.values(LOCKS).includes(miss.reason);
  return new (isLocked ? LockedTarget : Error)(explainMiss(target, intent, miss));
}

import { distance } from 'fastest-levenshtein';
import { fold } from './text';

/** Edits between two words, where swapping neighbouring letters counts as one. */
function typos(typed: string, known: string): number {
  let first = 0;
  while (first < typed.length && typed[first] === known[first]) first += 1;
  const swapped =
    typed.slice(0, first) + typed.charAt(first + 1) + typed.charAt(first) + typed.slice(first + 2);
  return Math.min(distance(typed, known), distance(swapped, known) + 1);
}

export function closest(word: string, options: readonly string[]): string | undefined {
  const typed = fold(word).slice(0, 200);
  const ranked = options
    .map((option) => ({ option, cost: typos(typed, fold(option)) }))
    .sort((a, b) => a.cost - b.cost);
  const [best] = ranked;
  if (best && best.cost <= Math.max(1, Math.min(5, Math.round(typed.length / 3)))) {
    return best.option;
  }
  return ranked.find(({ option }) => typed.length > 2 && fold(option).includes(typed))?.option;
}

/** "Did you mean ...?", or else `otherwise`, or else the options themselves. */
export function didYouMean(word: string, options: readonly string[], otherwise?: string): string {
  const guess = closest(word, options);
  if (guess !== undefined) return `Did you mean "${guess}"?`;
  return otherwise ?? `Use one of: ${options.join(', ')}.`;
}

import { findLab } from '../../../../src/catalog/labs';
import { THEMES } from '../../../../src/catalog/looks';
import { PLACE_NAMES, placeOf } from '../../../../src/core/leak';
import { inWords } from '../verbs';

// Better words than a key's own. Whatever is not here is named after its key.

const LABELS: Record<string, string> = {
  open: 'Page',
  path: 'Page',
  press: 'Key',
  wait: 'Duration',
  cue: 'Reminder',
  screenshot: 'File name',
  include: 'File',
  into: 'Field',
  in: 'List',
  css: 'CSS selector',
  nth: 'Which match',
  within: 'Inside',
  defence: "The site's fix",
  noText: 'Absent text',
  dlpEnabled: 'Data loss prevention',
  plain: 'In a plain browser',
  protected: 'In a protected browser',
};

export const PLACEHOLDERS: Record<string, string> = {
  role: 'button, link, heading…',
  nth: '1, 2, 3…',
  within: 'A row, card or section',
  wait: '2s',
};

/** The two ways of writing a value that is either text or a map. */
export const FORMS: Record<string, [short: string, long: string]> = {
  wait: ['For a time', 'For some text'],
  outcome: ['The same everywhere', 'By browser'],
};

export const ADDRESSES = new Set(['open', 'path']);

export const labelOf = (key: string): string => LABELS[key] ?? inWords(key);

export function optionOf(key: string, option: string): string {
  if (key === 'lab') return findLab(option)?.title ?? option;
  if (key === 'theme') return THEMES.find(({ id }) => id === option)?.name ?? option;
  if (key === 'language')
    return new Intl.DisplayNames('en', { type: 'language' }).of(option) ?? option;
  const place = key === 'to' ? placeOf(`personal:${option}`) : undefined;
  return inWords(place ? PLACE_NAMES[place] : option);
}

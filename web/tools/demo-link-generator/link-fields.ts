import { LANGUAGES, THEMES } from '../../../src/catalog/looks';
import { FIXED_ROUTES } from '../../../src/catalog/routes';
import type { LinkOrder } from '../../../src/core/links';
import { ATTACK_TYPES } from '../../../src/core/simulator';
import type { Field } from '../../kit/views/fields';

export const BLANK = {
  target: '/',
  customer: '',
  label: '',
  expires: '',
  theme: '',
  lang: '',
  attack: '',
  delay: 2000,
  auto: false,
  noPerf: false,
};
export type LinkFields = typeof BLANK;

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
const choice = (
  name: keyof LinkFields,
  label: string,
  none: string,
  options: NonNullable<Field<LinkFields>['options']>,
): Field<LinkFields> => ({ name, label, optional: true, options: [['', none], ...options] });

/** A guest has no `brands`, and none of the fields of a stored link. */
export function fieldsFor(brands?: string[]): Field<LinkFields>[] {
  const stored: Field<LinkFields>[] = [
    choice('customer', 'Customer', 'Unbranded', brands ?? []),
    {
      name: 'label',
      label: 'Label',
      optional: true,
      hint: 'Who it is for. Visitors never see it.',
    },
    {
      name: 'expires',
      label: 'Expires after',
      optional: true,
      hint: 'Such as 7d or 12h. Empty is never.',
    },
  ];
  return [
    {
      name: 'target',
      label: 'Page',
      options: FIXED_ROUTES.filter(({ path }) => !path.startsWith('/admin/')).map(
        ({ path, title }) => [path, title],
      ),
    },
    ...(brands ? stored : []),
    choice(
      'theme',
      'Theme',
      "The visitor's own",
      THEMES.map(({ id, name }) => [id, name]),
    ),
    choice(
      'lang',
      'Language',
      "The visitor's own",
      LANGUAGES.map((code) => [code, languageNames.of(code) ?? code]),
    ),
    choice('attack', 'Simulated attack', 'None', ATTACK_TYPES),
    {
      name: 'delay',
      label: 'Delay in milliseconds',
      type: 'number',
      max: 600_000,
      whole: true,
      hint: 'Before an attack starts on arrival.',
    },
    { name: 'auto', label: 'Start the attack on arrival', type: 'checkbox' },
    { name: 'noPerf', label: 'Hide the performance overlay', type: 'checkbox' },
  ];
}

export function orderOf({ target, auto, delay, noPerf, ...texts }: LinkFields): LinkOrder {
  const starts = auto && texts.attack !== '';
  return {
    target,
    ...Object.fromEntries(Object.entries(texts).filter(([, text]) => text !== '')),
    auto: starts || undefined,
    delay: starts && delay !== BLANK.delay ? delay : undefined,
    perf: !noPerf,
  };
}

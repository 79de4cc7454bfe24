import { describe, expect, test } from 'vitest';
import { GROUPS } from '../../src/catalog/groups';
import { LANGUAGES } from '../../src/catalog/looks';
import { TILES } from '../../src/catalog/tiles';
import { en } from '../../web/locales/en';

/** Each key, with the placeholders of its text. A blank text counts as missing. */
const outline = (strings, path = '') =>
  Object.entries(strings)
    .flatMap(([key, value]) => {
      if (typeof value !== 'string') return outline(value, `${path}${key}.`);
      const placeholders = [...value.matchAll(/\{+[^}]*\}+/g)].map(String).toSorted();
      return value.trim() ? [[path + key, ...placeholders].join(' ')] : [];
    })
    .toSorted((a, b) => a.localeCompare(b));

const wordsOf = (entries) =>
  Object.fromEntries(entries.map(({ id, title, description }) => [id, [title, description]]));

describe.each(LANGUAGES.filter((code) => code !== 'en'))('%s', (code) => {
  test("has English's keys and placeholders, and no others", async () => {
    const { strings } = await import(`../../web/locales/${code}.ts`);
    expect(outline(strings)).toEqual(outline(en));
  });

  test('has a title and a description for each tile and group, and for nothing else', async () => {
    const { words } = await import(`../../web/locales/catalog/${code}.ts`);
    expect(outline(words)).toEqual(outline({ groups: wordsOf(GROUPS), tiles: wordsOf(TILES) }));
  });
});

import { readFileSync, readdirSync } from 'node:fs';
import { ROOT } from './cli';

/** The text of the README and of each page of the manual, by its path. */
export const PAGES = Object.fromEntries(
  ['README.md', ...readdirSync(`${ROOT}/docs`).map((name) => `docs/${name}`)]
    .filter((page) => page.endsWith('.md'))
    .map((page) => [page, readFileSync(`${ROOT}/${page}`, 'utf8')]),
);

import { unaccented } from '../../../../src/core/text';
import { slot } from '../../../kit/state/visitor';
import { ACCESS_ARTICLES } from './articles/access';
import type { Article } from './articles/article';
import { BILLING_ARTICLES } from './articles/billing';
import { TECHNICAL_ARTICLES } from './articles/technical';
import { UPGRADE_ARTICLES } from './articles/upgrades';

export const ARTICLES = [
  ...BILLING_ARTICLES,
  ...TECHNICAL_ARTICLES,
  ...ACCESS_ARTICLES,
  ...UPGRADE_ARTICLES,
];

export const articleTitle = (id: string): string =>
  ARTICLES.find((article) => article.id === id)?.title ?? id;

/** The agent's own answer to "Was this helpful?", by article. */
export const myVotes = slot<Record<string, 'Yes' | 'No' | undefined>>(
  'data',
  'callCenter.votes',
  {},
);

export function votesOn(
  { id, votes: [yes, no] }: Article,
  mine: ReturnType<typeof myVotes.get>,
): { yes: number; all: number } {
  return { yes: yes + Number(mine[id] === 'Yes'), all: yes + no + Number(mine[id] !== undefined) };
}

const wordsOf = ({ title, summary, sections }: Article): string =>
  unaccented(
    [title, summary, ...sections.map((section) => Object.values(section).flat(2).join(' '))].join(
      ' ',
    ),
  );

export function searchArticles(words: string): Article[] {
  const wanted = unaccented(words).split(' ').filter(Boolean);
  if (wanted.length === 0) return ARTICLES;
  return ARTICLES.filter((article) => {
    const text = wordsOf(article);
    return wanted.every((word) => text.includes(word));
  });
}

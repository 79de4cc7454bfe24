import { Paperclip, ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { date, day } from '../../../kit/data/dates';
import { toggled } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { ARTICLES, myVotes, votesOn } from '../data/knowledge';
import { changeCall, useCall } from '../data/phone';
import { ArticleSection } from '../parts/article-section';
import { Heading, Missing } from '../parts/page';
import { HOME } from '../parts/paths';

export default function ArticlePage(): ReactNode {
  const slug = useLocation().pathname.split('/')[4]?.toLowerCase();
  const [call, mine] = [useCall(), myVotes.use()];
  const article = ARTICLES.find(({ id }) => id === slug);
  if (!article) return <Missing what="Article" to={`${HOME}/kb`} place="the knowledge base" />;
  const { id, title, summary, number, queue, daysSinceReview, sections } = article;
  const { yes, all } = votesOn(article, mine);
  return (
    <article className="panel grid grid-cols-1 gap-4 p-5 text-sm">
      <div className="grid grid-cols-1 gap-1.5 border-b pb-3">
        <p className="text-xs text-soft">
          <Link to={`${HOME}/kb`} className="link underline">
            Knowledge base
          </Link>{' '}
          / {queue} / {number} · Reviewed {date(day(-daysSinceReview))}
        </p>
        <Heading title={title} detail={summary}>
          <Button
            disabled={!call}
            title={call ? undefined : 'Answer a call first'}
            onClick={() => call && changeCall({ articles: toggled(call.articles, id) })}
          >
            <Paperclip /> {call?.articles.includes(id) ? 'Detach from call' : 'Attach to call'}
          </Button>
        </Heading>
      </div>
      {sections.map((section) => (
        <ArticleSection key={section.heading} section={section} />
      ))}
      <div className="flex flex-wrap items-center gap-2 border-t pt-3">
        <span className="font-semibold">Was this helpful?</span>
        {(['Yes', 'No'] as const).map((vote) => (
          <Button
            key={vote}
            tone={mine[id] === vote ? 'primary' : 'plain'}
            aria-pressed={mine[id] === vote}
            onClick={() => myVotes.set({ ...mine, [id]: mine[id] === vote ? undefined : vote })}
          >
            {vote === 'Yes' ? <ThumbsUp /> : <ThumbsDown />} {vote}
          </Button>
        ))}
        <span className="ms-auto text-soft">
          {yes} of {all} agents found it helpful
        </span>
      </div>
    </article>
  );
}

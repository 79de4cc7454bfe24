import { CreditCard, KeyRound, Rocket, ThumbsUp, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { count } from '../../../../src/core/text';
import { percent, share } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { SearchBox } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import { useShiftCalls } from '../data/calls';
import { ARTICLES, myVotes, searchArticles, votesOn } from '../data/knowledge';
import { QUEUES } from '../data/team';
import { Heading } from '../parts/page';
import { articlePath } from '../parts/paths';

const ICONS = {
  Billing: <CreditCard />,
  Technical: <Wrench />,
  'Account access': <KeyRound />,
  Upgrades: <Rocket />,
};

export default function KnowledgeBase(): ReactNode {
  const [words, setWords] = useView('words', '');
  const [found, mine, calls] = [searchArticles(words), myVotes.use(), useShiftCalls()];
  return (
    <>
      <div className="panel grid grid-cols-1 gap-3 p-5 [--control-height:40px]">
        <Heading
          title="Knowledge base"
          detail={`${count(ARTICLES.length, 'approved article')} for customer care`}
        />
        <SearchBox
          label="Search articles"
          placeholder="Search by symptom, error code or the caller’s own words"
          value={words}
          onChange={setWords}
        />
      </div>
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        {QUEUES.filter((queue) => found.some((article) => article.queue === queue)).map((queue) => (
          <Panel
            key={queue}
            flush
            title={queue}
            icon={
              <span className="rounded-md bg-accent/10 p-1.5 text-accent *:size-4">
                {ICONS[queue]}
              </span>
            }
          >
            {found
              .filter((article) => article.queue === queue)
              .map((article) => {
                const { yes, all } = votesOn(article, mine);
                return (
                  <div
                    key={article.id}
                    className="grid min-h-27 content-between gap-1 border-t p-3"
                  >
                    <div>
                      <Link to={articlePath(article.id)} className="link text-sm font-bold">
                        {article.title}
                      </Link>
                      <p>{article.summary}</p>
                    </div>
                    <p className="flex flex-wrap items-center gap-1 text-xs text-soft">
                      {article.number} · Used on{' '}
                      {count(
                        calls.filter(({ articles }) => articles.includes(article.id)).length,
                        'call',
                      )}{' '}
                      this shift
                      <ThumbsUp className="ms-auto size-3.5" /> {percent(share(yes, all))}
                    </p>
                  </div>
                );
              })}
          </Panel>
        ))}
      </div>
      {found.length === 0 && <p className="empty">No article has those words. Try fewer.</p>}
    </>
  );
}

import { FileText, Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { slot, toggled } from '../../../kit/state/visitor';
import { SearchBox } from '../../../kit/views/list-tools';
import { searchArticles } from '../data/knowledge';
import { changeCall, useCall, useRinging } from '../data/phone';
import { scriptFor } from '../data/script';
import { ME } from '../data/team';
import { articlePath } from './paths';

const search = slot('view', 'callCenter.assist', '');

export function AssistPane(): ReactNode {
  const [call, ringing, words] = [useCall(), useRinging(), search.use()];
  const { queue } = call ?? ringing ?? ME;
  const found = searchArticles(words).filter(
    (article) => words.trim() || article.queue === queue || call?.articles.includes(article.id),
  );
  return (
    <aside
      aria-label="Script and knowledge"
      className="shrink-0 border-s bg-card pb-14 max-xl:order-2 xl:w-70 print:hidden"
    >
      <h2 className="eyebrow p-3 pb-2">Script · {queue}</h2>
      <ol>
        {scriptFor(queue).map(([title, line]) => (
          <li key={title} className="border-t px-3 py-2">
            <label className="flex items-center gap-2 font-semibold">
              <input
                type="checkbox"
                className="size-4 accent-accent"
                disabled={!call}
                checked={call?.stepsDone.includes(title) ?? false}
                onChange={() => call && changeCall({ stepsDone: toggled(call.stepsDone, title) })}
              />
              {title}
            </label>
            <p className="ps-6 text-soft">“{line}”</p>
          </li>
        ))}
      </ol>
      <div className="grid grid-cols-1 gap-2 border-t p-3">
        <h2 className="eyebrow">{words.trim() ? 'Matching articles' : 'Suggested articles'}</h2>
        <SearchBox label="Find an answer" value={words} onChange={search.set} />
        {found.map(({ id, title, summary }) => (
          <Link
            key={id}
            to={articlePath(id)}
            className="flex gap-2 rounded-md border p-2 hover:bg-well"
          >
            {call?.articles.includes(id) ? (
              <Paperclip
                role="img"
                aria-label="Attached"
                className="mt-0.5 size-4 shrink-0 text-safe"
              />
            ) : (
              <FileText className="mt-0.5 size-4 shrink-0 text-accent" />
            )}
            <span>
              <span className="block font-semibold">{title}</span>
              <span className="text-xs text-soft">{summary}</span>
            </span>
          </Link>
        ))}
        {found.length === 0 && <p className="text-soft">No article has those words.</p>}
      </div>
    </aside>
  );
}

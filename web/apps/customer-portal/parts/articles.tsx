import { ChevronRight, Code, CreditCard, Search, Send, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { count, unaccented } from '../../../../src/core/text';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { Panel } from '../../../kit/views/record';
import { ARTICLES, TOPICS, type Article } from '../data/articles';
import { CHOICE, Page } from './page';
import { usePlace } from './place';
import { NewTicket } from './tickets';

const ICONS = { Delivery: Send, Developers: Code, Billing: CreditCard, Security: ShieldCheck };
const about = (topic: string): Article[] => ARTICLES.filter((article) => article.topic === topic);

export function SearchHero(): ReactNode {
  const [words, setWords] = useView('search', '');
  const [, go] = usePlace();
  const wanted = unaccented(words).split(' ').filter(Boolean);
  const found = ARTICLES.filter(({ topic, title, paragraphs }) => {
    const text = unaccented([topic, title, ...paragraphs].join(' '));
    return wanted.every((word) => text.includes(word));
  });
  return (
    <div className="hero px-4 pt-9 pb-20">
      <h1 className="text-center text-4xl font-extrabold tracking-tight">How can we help, Noor?</h1>
      <div className="relative mx-auto mt-5 max-w-2xl text-ink">
        <Search className="absolute start-5 top-4.5 size-5 text-soft" />
        <input
          type="search"
          autoComplete="off"
          aria-label="Search help articles"
          placeholder="Search for answers, such as webhook or overage"
          value={words}
          onChange={({ target }) => setWords(target.value)}
          className="h-14 w-full rounded-full bg-card ps-13 pe-5 text-base shadow-xl outline-white! placeholder:text-soft"
        />
        {wanted.length > 0 && (
          <section
            aria-label="Search results"
            className="panel absolute inset-x-0 top-16 z-10 shadow-2xl!"
          >
            <p role="status" className="px-5 py-2.5 text-soft">
              {found.length > 0
                ? count(found.length, 'article')
                : 'No article matches. Try fewer words, or open a ticket.'}
            </p>
            {found.slice(0, 6).map(({ title, paragraphs }) => (
              <button
                key={title}
                type="button"
                aria-label={title}
                className={CHOICE}
                onClick={() => {
                  setWords('');
                  go('Overview', title);
                }}
              >
                <span className="min-w-0">
                  <strong>{title}</strong>
                  <span className="block truncate text-soft">{paragraphs[0]}</span>
                </span>
              </button>
            ))}
          </section>
        )}
      </div>
    </div>
  );
}

export function TopicCards(): ReactNode {
  const [, go] = usePlace();
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-4">
      {TOPICS.map((topic) => {
        const Icon = ICONS[topic];
        return (
          <Panel
            key={topic}
            title={topic}
            icon={<Icon className="size-9 rounded-xl bg-accent/12 p-2 text-accent" />}
            flush
            className="pb-3 [&>header]:pb-2!"
          >
            {about(topic).map(({ title }) => (
              <button
                key={title}
                type="button"
                className="flex w-full items-center justify-between px-5 py-1 text-start -outline-offset-2! hover:text-accent"
                onClick={() => go('Overview', title)}
              >
                {title} <ChevronRight className="size-4 shrink-0 text-soft" />
              </button>
            ))}
          </Panel>
        );
      })}
    </div>
  );
}

export function ArticlePage({ article }: { article: Article }): ReactNode {
  const [, go] = usePlace();
  return (
    <Page
      title={article.title}
      about={`Help articles · ${article.topic}`}
      actions={<Button onClick={() => go('Overview')}>Back to search</Button>}
    >
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-4">
        <article className="panel grid gap-5 p-8 lg:col-span-3">
          {article.paragraphs.map((text) => (
            <p key={text} className="text-[17px] leading-relaxed">
              {text}
            </p>
          ))}
        </article>
        <div className="panel grid content-center justify-items-start gap-2 p-6">
          <h2 className="text-lg font-extrabold">Still need a hand?</h2>
          <p className="text-soft">Tell us what you tried, and our support team will pick it up.</p>
          <NewTicket topic={article.topic} />
        </div>
      </div>
      <TopicCards />
    </Page>
  );
}

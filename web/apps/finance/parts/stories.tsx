import type { ReactNode } from 'react';
import { dateTime } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { toggled } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { Sheet } from '../../../kit/views/sheet';
import { savedStories, type Story } from '../data/news';
import { MARKET, findSecurity } from '../data/securities';
import { Last, Move, Ticker, clock } from './figures';
import { PriceLine } from './price-line';
import { MenuLine } from './screen';

export function StoryText({
  story: { id, author, at, paragraphs, ticker },
}: {
  story: Story;
}): ReactNode {
  const saved = savedStories.use();
  const security = findSecurity(ticker);
  return (
    <div className="grid grid-cols-1 gap-3">
      <p className="text-soft">
        By {author} · {dateTime(at)} · Tickwell Wire
      </p>
      {paragraphs.map((text) => (
        <p key={text} className="max-w-[84ch] text-[1.1em] leading-relaxed text-accent">
          {text}
        </p>
      ))}
      <div className="flex flex-wrap items-center gap-3 border-t pt-2">
        {security ? <Ticker id={ticker} to="gp" /> : MARKET.name} <Last of={security ?? MARKET} />{' '}
        <Move of={security ?? MARKET} />
        <Button className="ms-auto" onClick={() => savedStories.set(toggled(saved, id))}>
          {saved.includes(id) ? 'Remove from saved' : 'Save story'}
        </Button>
      </div>
      <PriceLine of={security ?? MARKET} range="3M" className="h-40" />
    </div>
  );
}

/** Numbered from `first`. Each opens over the screen. */
export function Headlines({
  stories,
  first,
}: {
  stories: readonly Story[];
  first: number;
}): ReactNode {
  const [openId, setOpenId] = useView(`story from ${first}`, '');
  const open = stories.find(({ id }) => id === openId);
  return (
    <>
      {stories.map(({ id, headline, at }, index) => (
        <MenuLine key={id} line={first + index} aside={clock(at)} onClick={() => setOpenId(id)}>
          {headline}
        </MenuLine>
      ))}
      {open && (
        <Sheet title={open.headline} place="wide" onClose={() => setOpenId('')}>
          <StoryText story={open} />
        </Sheet>
      )}
    </>
  );
}

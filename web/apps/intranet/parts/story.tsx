import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { date } from '../../../kit/data/dates';
import { toggled } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { Sheet } from '../../../kit/views/sheet';
import { likedStories, openStory, type Story } from '../data/news';
import { named } from '../data/people';
import { Illustration } from './illustration';
import { Colleague } from './page';

export function StoryTile({ story, lead }: { story: Story; lead: boolean }): ReactNode {
  return (
    <button
      type="button"
      aria-label={story.title}
      onClick={() => openStory.set(story.id)}
      className={`group flex flex-col overflow-hidden rounded-md text-start ${lead ? 'on-pine sm:col-span-2 sm:row-span-2' : 'border bg-card'}`}
    >
      <span className="relative block min-h-28 w-full flex-1">
        <Illustration of={story.picture} className="absolute size-full" />
      </span>
      <span className={lead ? 'block px-6 py-4' : 'block px-3.5 py-2.5'}>
        <span className={`kicker block ${lead ? 'text-[#f0b450]' : 'text-accent'}`}>
          {story.topic}
        </span>
        <span
          className={`serif block leading-tight font-semibold group-hover:underline ${lead ? 'mb-1 text-[27px]' : 'text-base'}`}
        >
          {story.title}
        </span>
        {lead && story.summary}
      </span>
    </button>
  );
}

export function StoryReader({ story }: { story: Story }): ReactNode {
  const likes = likedStories.use();
  const liked = likes.includes(story.id);
  return (
    <Sheet title={story.topic} place="side" onClose={() => openStory.set('')}>
      <Illustration of={story.picture} className="h-56 w-full rounded-md" />
      <article className="grid gap-4 sm:px-6">
        <h3 className="serif text-3xl leading-tight font-semibold">{story.title}</h3>
        <div className="flex items-center justify-between border-y py-2">
          <Colleague person={named(story.author)} note={date(story.published)} />
          <Button
            aria-label="Like this story"
            aria-pressed={liked}
            onClick={() => likedStories.set(toggled(likes, story.id))}
          >
            <Heart className={liked ? 'fill-accent text-accent' : ''} />{' '}
            {story.likes + Number(liked)}
          </Button>
        </div>
        {story.paragraphs.map((text) => (
          <p key={text} className="serif text-[17px] leading-relaxed">
            {text}
          </p>
        ))}
      </article>
    </Sheet>
  );
}

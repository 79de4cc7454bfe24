import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { dateFormat, day, monthDay, monthName, time, toDate } from '../../../kit/data/dates';
import { toggled } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { EVENTS, STORIES, joinedEvents, openStory } from '../data/news';
import { EMPLOYEES, ME } from '../data/people';
import { POLICIES, acknowledged } from '../data/policies';
import { bookings, hoursOf } from '../data/rooms';
import { tickets } from '../data/tickets';
import { COLUMN, Colleague, Rubric } from '../parts/page';
import { pathTo } from '../parts/paths';
import { MENUS } from '../parts/places';
import { StoryReader, StoryTile } from '../parts/story';

const longDay = dateFormat({ dateStyle: 'full' });
const STARTERS = EMPLOYEES.toSorted((a, b) => b.started.localeCompare(a.started)).slice(0, 4);
const QUICK_LINKS = Object.values(MENUS)
  .flat()
  .filter(({ quick }) => quick);

function Agenda(): ReactNode {
  const signed = acknowledged.use();
  const items = [
    ...bookings
      .use()
      .filter((booking) => booking.host === ME.name && booking.day >= day())
      .toSorted((a, b) => a.day.localeCompare(b.day) || a.from - b.from)
      .map(
        (booking) =>
          [
            'meeting-rooms',
            booking.title,
            `${booking.room} · ${monthDay(booking.day)}, ${hoursOf(booking)}`,
          ] as const,
      ),
    ...tickets
      .use()
      .filter(({ stage }) => stage === 'Waiting for you')
      .map(
        ({ id, subject }) =>
          ['it-support', subject, `${id} · IT is waiting for your reply`] as const,
      ),
    ...POLICIES.filter(({ title }) => !signed[title]).map(
      ({ title, version }) =>
        ['hr-policies', title, `Version ${version} · Read and acknowledge`] as const,
    ),
  ];
  return (
    <Rubric title="On your list">
      {items.map(([screen, title, note]) => (
        <Link
          key={title + note}
          to={pathTo(screen)}
          className="group border-s-2 border-accent ps-3"
        >
          <span className="block truncate font-semibold group-hover:underline">{title}</span>
          <span className="text-[13px] text-soft">{note}</span>
        </Link>
      ))}
      {items.length === 0 && (
        <p className="text-soft">No rooms booked, and nothing is waiting for you.</p>
      )}
    </Rubric>
  );
}

function Events(): ReactNode {
  const joined = joinedEvents.use();
  return (
    <Rubric title="Coming up">
      {EVENTS.map(({ title, start, place }) => (
        <div key={title} className="flex items-center gap-3">
          <p className="w-10 shrink-0 text-center leading-none">
            <span className="kicker block text-accent">{monthName(start)}</span>
            <span className="serif text-2xl font-semibold">{toDate(start).getDate()}</span>
          </p>
          <p className="min-w-0 flex-1">
            <span className="block truncate font-semibold">{title}</span>
            <span className="text-[13px] text-soft">
              {time(start)} · {place}
            </span>
          </p>
          <Button
            aria-label={`Attend ${title}`}
            aria-pressed={joined.includes(title)}
            tone={joined.includes(title) ? 'primary' : 'plain'}
            onClick={() => joinedEvents.set(toggled(joined, title))}
          >
            {joined.includes(title) ? 'Attending' : 'Attend'}
          </Button>
        </div>
      ))}
    </Rubric>
  );
}

export default function Home(): ReactNode {
  const openId = openStory.use();
  const open = STORIES.find(({ id }) => id === openId);
  return (
    <div className={`${COLUMN} gap-y-4!`}>
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <div className="me-auto">
          <p className="kicker text-soft">{longDay(day())}</p>
          <h1 className="serif text-[28px] leading-tight font-semibold tracking-tight">
            Welcome back, Nadia
          </h1>
        </div>
        <nav aria-label="Quick links" className="flex flex-wrap gap-1.5">
          {QUICK_LINKS.map(({ screen, title, Icon }) => (
            <Link
              key={screen}
              to={pathTo(screen)}
              className="flex items-center gap-1.5 rounded-full border bg-card px-3 py-2 text-[13px] font-medium hover:border-ink"
            >
              <Icon className="size-4 text-accent" /> {title}
            </Link>
          ))}
        </nav>
      </div>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:h-95 lg:grid-cols-4 lg:grid-rows-2">
        {STORIES.map((story, index) => (
          <StoryTile key={story.id} story={story} lead={index === 0} />
        ))}
      </div>
      <div className="mt-1 grid grid-cols-1 gap-8 md:grid-cols-3">
        <Agenda />
        <Events />
        <Rubric title="New starters">
          {STARTERS.map((person) => (
            <Colleague
              key={person.id}
              person={person}
              note={`${person.title} · Joined ${monthDay(person.started)}`}
            />
          ))}
        </Rubric>
      </div>
      {open && <StoryReader story={open} />}
    </div>
  );
}

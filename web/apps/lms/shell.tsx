import {
  BookOpen,
  CalendarDays,
  CircleGauge,
  DoorOpen,
  HandCoins,
  Inbox,
  Landmark,
  Library,
  Presentation,
  ScrollText,
  ShieldCheck,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Outlet } from 'react-router';
import { Brand } from '../../kit/views/brand';
import { Avatar } from '../../kit/views/record';
import { conversations } from './data/conversations';
import { ME, UNIVERSITY } from './data/university';
import { CourseMenu } from './parts/course-menu';
import { pathTo, usePlace, type Place } from './parts/place';
import './theme.css';

const RAIL = [
  ['dashboard', 'Dashboard', CircleGauge],
  ['courses', 'Courses', BookOpen],
  ['calendar', 'Calendar', CalendarDays],
  ['messages', 'Inbox', Inbox],
  ['students', 'Students', Users],
  ['transcripts', 'Transcripts', ScrollText],
  ['financial-aid', 'Financial Aid', HandCoins],
  ['admissions', 'Admissions', DoorOpen],
  ['faculty', 'Faculty', Presentation],
  ['library', 'Library', Library],
  ['admin', 'Admin', ShieldCheck],
] as const;

function Crumbs({ place: { course, crumb, section } }: { place: Place }): ReactNode {
  const trail = [
    [RAIL.find(([screen]) => screen === section)?.[1], crumb && pathTo(section)],
    [course?.code, course && pathTo('course', course.id)],
    [crumb],
  ].filter(([text]) => text);
  return (
    <nav aria-label="Breadcrumbs" className="me-auto flex min-w-0 items-center gap-2.5 text-base">
      <Brand fallback={UNIVERSITY} className="font-bold" />
      {trail.map(([text, to], index) => (
        <span key={index} className="flex min-w-0 gap-2.5 max-md:hidden">
          <span aria-hidden className="text-soft">
            ›
          </span>
          {to ? (
            <Link to={to} className="link">
              {text}
            </Link>
          ) : (
            <span className="truncate">{text}</span>
          )}
        </span>
      ))}
    </nav>
  );
}

export default function Shell(): ReactNode {
  const place = usePlace();
  const unread = conversations.use().filter((each) => each.unread).length;
  return (
    <div className="app lms max-md:flex-col">
      <nav
        aria-label="Global"
        className="rail shrink-0 bg-(--rail) text-white md:w-22 print:hidden"
      >
        <div className="relative flex overflow-auto md:sticky md:top-0 md:max-h-dvh md:flex-col">
          <p className="grid shrink-0 content-center justify-items-center gap-0.5 px-2 text-xs font-extrabold md:h-20">
            <Landmark className="size-8" strokeWidth={1.5} /> Quadrangle
          </p>
          {RAIL.map(([screen, caption, Icon]) => (
            <Link
              key={screen}
              to={pathTo(screen)}
              aria-current={screen === place.section ? 'page' : undefined}
              className="relative grid shrink-0 justify-items-center gap-0.5 px-1.5 py-[clamp(4px,2.5dvh_-_13px,8px)] text-[12.5px] whitespace-nowrap hover:bg-black/25 aria-[current]:bg-page aria-[current]:text-accent"
            >
              <Icon className="size-6" strokeWidth={1.5} /> {caption}
              {screen === 'messages' && unread > 0 && (
                <span className="absolute top-1 left-1/2 ms-1.5 rounded-full bg-accent px-1.5 text-[11px] font-bold text-on-accent">
                  {unread}
                </span>
              )}
            </Link>
          ))}
        </div>
      </nav>
      <div className="min-w-0 flex-1 px-4 md:px-6">
        <header className="flex h-14 items-center gap-2.5 border-b print:hidden">
          <Crumbs place={place} />
          <p className="shrink-0 text-end text-xs leading-tight max-sm:hidden">
            <strong className="block">{ME}</strong>
            <span className="text-soft">Professor and Associate Dean</span>
          </p>
          <Avatar name={ME} />
        </header>
        <div className="flex gap-x-6 gap-y-3 pt-4 max-lg:flex-col">
          {place.course && <CourseMenu course={place.course} screen={place.screen} />}
          <main className="grid min-w-0 flex-1 grid-cols-1 content-start gap-4 pb-14">
            <Outlet />
          </main>
        </div>
      </div>
    </div>
  );
}

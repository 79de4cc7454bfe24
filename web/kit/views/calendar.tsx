import { addMonths, startOfMonth, startOfWeek } from 'date-fns';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  date,
  dateFormat,
  day,
  dayOf,
  monthDay,
  monthYear,
  plusDays,
  time,
  toDate,
  toDay,
  type When,
} from '../data/dates';
import { times } from '../data/seeded';
import { useView } from '../state/view';
import { Button, IconButton } from '../ui/button';
import { EventChip, Planner, type CalendarEvent } from './planner';
import { Tabs } from './record';

const SPANS = ['Week', 'Month'] as const;
type Span = (typeof SPANS)[number];
const weekday = dateFormat({ weekday: 'short' });

interface Props<Event> {
  events: readonly Event[];
  span?: Span;
  onOpen: (event: Event) => void;
  /** For a press on a free hour of the week. */
  onCreate?: (start: When) => void;
}

function Month<Event extends CalendarEvent>({
  within,
  events,
  onOpen,
}: Props<Event> & { within: When }): ReactNode {
  const first = toDay(startOfWeek(startOfMonth(toDate(within))));
  const month = within.slice(0, 7);
  const days = times(plusDays(first, 35).startsWith(month) ? 42 : 35, (index) =>
    plusDays(first, index),
  );
  const inOrder = events.toSorted((a, b) => a.start.localeCompare(b.start));
  return (
    <div className="overflow-x-auto">
      <div className="month">
        {days.slice(0, 7).map((each) => (
          <p key={each}>{weekday(each)}</p>
        ))}
        {days.map((each) => (
          <div key={each} data-outside={!each.startsWith(month) || undefined}>
            <time dateTime={each} aria-current={each === day() ? 'date' : undefined}>
              {Number(each.slice(8))}
            </time>
            {inOrder
              .filter(({ start }) => dayOf(start) === each)
              .map((event) => (
                <EventChip key={event.id} event={event} onOpen={onOpen}>
                  {event.start.includes('T') && (
                    <span className="font-normal">{time(event.start)} </span>
                  )}
                  {event.title}
                </EventChip>
              ))}
          </div>
        ))}
      </div>
    </div>
  );
}

/** Back, on and Today, around the name of what is shown. */
function DateStepper({
  title,
  onStep,
  onToday,
  children,
}: {
  title: string;
  onStep: (by: -1 | 1) => void;
  onToday: () => void;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="list-tools">
      <Button onClick={onToday}>Today</Button>
      <IconButton label="Earlier" onClick={() => onStep(-1)}>
        <ChevronLeft />
      </IconButton>
      <IconButton label="Later" onClick={() => onStep(1)}>
        <ChevronRight />
      </IconButton>
      <h2 className="me-auto text-[1.15em] font-semibold">{title}</h2>
      {children}
    </div>
  );
}

export function Calendar<Event extends CalendarEvent>({
  span: usual = 'Month',
  ...props
}: Props<Event>): ReactNode {
  const [span, setSpan] = useView('calendar span', usual);
  const [within, setWithin] = useView('calendar day', day());
  const week = times(7, (index) => plusDays(toDay(startOfWeek(toDate(within))), index));
  const step = (by: number): void =>
    setWithin(span === 'Week' ? plusDays(within, 7 * by) : toDay(addMonths(toDate(within), by)));
  return (
    <div className="calendar">
      <DateStepper
        title={
          span === 'Month'
            ? monthYear(within)
            : `${monthDay(week[0] ?? '')} – ${date(week[6] ?? '')}`
        }
        onStep={step}
        onToday={() => setWithin(day())}
      >
        <Tabs label="Span" options={SPANS} value={span} onChange={setSpan} />
      </DateStepper>
      {span === 'Month' ? (
        <Month within={within} {...props} />
      ) : (
        <Planner
          onOpen={props.onOpen}
          onCreate={props.onCreate}
          columns={week.map((each) => ({
            title: `${weekday(each)} ${Number(each.slice(8))}`,
            day: each,
            marked: each === day(),
            events: props.events,
          }))}
        />
      )}
    </div>
  );
}

import { range } from 'd3-array';
import type { CSSProperties, ReactNode } from 'react';
import { at, dateFormat, day, dayOf, time, toDate, type When } from '../data/dates';
import { seriesColour } from './chart-colours';

export interface CalendarEvent {
  id: string;
  title: string;
  /** With no time, it lasts all day. */
  start: When;
  minutes?: number;
  detail?: string;
  /** Which of the app's chart colours it has. */
  series?: number;
}

export interface PlannerColumn<Event> {
  title: string;
  /** Events of other days are left out. */
  day: When;
  events: readonly Event[];
  marked?: boolean;
}

const USUAL_MINUTES = 60;
const hourName = dateFormat({ hour: 'numeric' });
const startHour = ({ start }: CalendarEvent): number =>
  toDate(start).getHours() + toDate(start).getMinutes() / 60;
const endHour = (event: CalendarEvent): number =>
  Math.min(24, startHour(event) + (event.minutes ?? USUAL_MINUTES) / 60);

export function EventChip<Event extends CalendarEvent>({
  event,
  onOpen,
  style,
  children,
}: {
  event: Event;
  onOpen: (event: Event) => void;
  style?: CSSProperties;
  children: ReactNode;
}): ReactNode {
  return (
    <button
      type="button"
      className="event"
      title={event.title}
      style={{
        borderColor: seriesColour(event.series ?? 0),
        background: `color-mix(in oklab, ${seriesColour(event.series ?? 0)} 16%, var(--color-card))`,
        ...style,
      }}
      onClick={() => onOpen(event)}
    >
      {children}
    </button>
  );
}

/** Events that overlap share the column's width. */
function sideBySide<Event extends CalendarEvent>(
  events: Event[],
): { event: Event; track: number; tracks: number[] }[] {
  // When each track of the present cluster is next free.
  let tracks: number[] = [];
  return events
    .toSorted((a, b) => startHour(a) - startHour(b))
    .map((event) => {
      if (tracks.every((free) => free <= startHour(event))) tracks = [];
      const found = tracks.findIndex((free) => free <= startHour(event));
      const track = found < 0 ? tracks.length : found;
      tracks[track] = endHour(event);
      return { event, track, tracks };
    });
}

/** Hours down the side, and a column for each day, room or person. `--hour` sets an hour's height. */
export function Planner<Event extends CalendarEvent>({
  columns,
  onOpen,
  onCreate,
}: {
  columns: readonly PlannerColumn<Event>[];
  onOpen: (event: Event) => void;
  onCreate?: (start: When, column: string) => void;
}): ReactNode {
  const filled = columns.map((column) => {
    const events = column.events.filter(({ start }) => dayOf(start) === column.day);
    return {
      ...column,
      timed: events.filter(({ start }) => start.includes('T')),
      allDay: events.filter(({ start }) => !start.includes('T')),
    };
  });
  const timed = filled.flatMap((column) => column.timed);
  const first = Math.floor(Math.min(8, ...timed.map(startHour)));
  const hours = range(first, Math.max(18, ...timed.map(endHour)));
  // Not `--hour`, which is in em, and so is shorter in an event's smaller type.
  const ofColumn = (length: number): string => `${(100 * length) / hours.length}%`;
  return (
    <div className="overflow-x-auto">
      <div
        className="planner"
        style={{ gridTemplateColumns: `3.8em repeat(${columns.length}, minmax(7.5em, 1fr))` }}
      >
        <span />
        {filled.map(({ title, marked, allDay }) => (
          <div key={title} className="planner-heading">
            <p aria-current={marked ? 'date' : undefined}>{title}</p>
            {allDay.map((event) => (
              <EventChip key={event.id} event={event} onOpen={onOpen}>
                {event.title}
              </EventChip>
            ))}
          </div>
        ))}
        <div className="planner-hours">
          {hours.map((hour) => (
            <p key={hour}>{hourName(at(day(), hour))}</p>
          ))}
        </div>
        {filled.map((column) => (
          <div key={column.title} role="group" aria-label={column.title} className="planner-column">
            {hours.map((hour) => {
              const start = at(column.day, hour);
              return onCreate ? (
                <button
                  key={hour}
                  type="button"
                  tabIndex={-1}
                  aria-label={`Add at ${time(start)}, ${column.title}`}
                  className="planner-hour"
                  onClick={() => onCreate(start, column.title)}
                />
              ) : (
                <div key={hour} className="planner-hour" />
              );
            })}
            {sideBySide(column.timed).map(({ event, track, tracks }) => (
              <EventChip
                key={event.id}
                event={event}
                onOpen={onOpen}
                style={{
                  top: ofColumn(startHour(event) - first),
                  height: `calc(${ofColumn(endHour(event) - startHour(event))} - 2px)`,
                  left: `${(100 * track) / tracks.length}%`,
                  width: `calc(${100 / tracks.length}% - 3px)`,
                }}
              >
                <span className="max-w-full truncate">
                  {event.title}{' '}
                  <span className="event-detail">{event.detail ?? time(event.start)}</span>
                </span>
              </EventChip>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

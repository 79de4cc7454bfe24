import clsx from 'clsx';
import { range } from 'd3-array';
import { Plus, Users } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { dateFormat } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Choice } from '../../../kit/views/list-tools';
import { Tabs } from '../../../kit/views/record';
import { ME } from '../data/people';
import {
  CLOSES,
  DAYS,
  FIRST_DAY,
  OPENS,
  ROOMS,
  bookings,
  clock,
  hoursOf,
  type Booking,
} from '../data/rooms';
import { BookingDetails, NewBooking, type FreeSlot } from '../parts/booking-sheets';
import { Page } from '../parts/page';

const HOURS = range(OPENS, CLOSES);
const HOUR_NAMES = HOURS.map(clock);
const dayName = dateFormat({ weekday: 'short', month: 'short', day: 'numeric' });
const ROW = 'grid grid-cols-[12rem_repeat(20,minmax(0,1fr))]';
const across = (from: number, to: number): CSSProperties => ({
  gridArea: `1 / ${2 + (from - OPENS) * 2} / 2 / ${2 + (to - OPENS) * 2}`,
});

/** What is left of each hour: all of it, or one half. */
function freeSlots(room: string, taken: Booking[]): FreeSlot[] {
  return HOURS.flatMap((hour) => {
    const halves = [hour, hour + 0.5].filter(
      (half) => !taken.some(({ from, to }) => from <= half && half < to),
    );
    return halves.slice(0, 1).map((from) => ({ room, from, to: from + halves.length / 2 }));
  });
}

export default function MeetingRooms(): ReactNode {
  const [chosenDay, setDay] = useView('day', '');
  const [seats, setSeats] = useView('seats', '0');
  const [slot, setSlot] = useView<FreeSlot | false>('slot', false);
  const [openId, setOpenId] = useView('booking', '');
  const day = DAYS.find((each) => dayName(each) === chosenDay) ?? FIRST_DAY;
  const thatDay = bookings.use().filter((booking) => booking.day === day);
  const open = thatDay.find(({ id }) => id === openId);
  return (
    <Page
      kicker="Denver office · Choose a free slot to book it"
      title="Meeting rooms"
      actions={
        <>
          <Tabs label="Day" options={DAYS.map(dayName)} value={dayName(day)} onChange={setDay} />
          <Choice
            label="Room size"
            value={seats}
            onChange={setSeats}
            options={[
              ['0', 'Any size'],
              ['6', '6 seats or more'],
              ['12', '12 seats or more'],
            ]}
          />
        </>
      }
    >
      <div className="panel relative overflow-x-auto">
        <div className="min-w-280">
          <div className={`${ROW} bg-well text-xs font-semibold text-soft`}>
            {HOURS.map((hour, index) => (
              <p key={hour} className="border-s px-2 py-2" style={across(hour, hour + 1)}>
                {HOUR_NAMES[index]}
              </p>
            ))}
          </div>
          {ROOMS.filter((room) => room.seats >= Number(seats)).map((room) => {
            const taken = thatDay.filter((booking) => booking.room === room.name);
            return (
              <div
                key={room.name}
                role="group"
                aria-label={room.name}
                className={`${ROW} h-17 border-t`}
              >
                <div className="self-center px-4">
                  <p className="flex items-center gap-1 text-[13px]">
                    <span className="serif me-auto text-[17px] font-semibold">{room.name}</span>
                    <Users className="size-3.5" /> {room.seats}
                  </p>
                  <p className="text-xs text-soft">{room.about}</p>
                </div>
                {freeSlots(room.name, taken).map((free) => (
                  <button
                    key={free.from}
                    type="button"
                    aria-label={`Book ${room.name} at ${clock(free.from)}`}
                    style={across(free.from, free.to)}
                    onClick={() => setSlot(free)}
                    className={clsx(
                      'grid place-items-center text-transparent -outline-offset-2! hover:bg-well hover:text-accent',
                      Number.isInteger(free.from) && 'border-s',
                    )}
                  >
                    <Plus className="size-4" />
                  </button>
                ))}
                {taken.map((booking) => (
                  <button
                    key={booking.id}
                    type="button"
                    aria-label={`${booking.title}, ${room.name}, ${hoursOf(booking)}`}
                    style={across(booking.from, booking.to)}
                    onClick={() => setOpenId(booking.id)}
                    className={clsx(
                      'mx-0.5 my-2 overflow-hidden rounded-md px-2 text-start text-xs *:block *:truncate',
                      booking.host === ME.name
                        ? 'bg-accent text-on-accent'
                        : 'border-s-3 border-(--series-0) bg-(--series-0)/18',
                    )}
                  >
                    <strong className="text-[13px]">{booking.title}</strong>
                    <span>{booking.host}</span>
                  </button>
                ))}
              </div>
            );
          })}
        </div>
      </div>
      {slot && <NewBooking day={day} slot={slot} onClose={() => setSlot(false)} />}
      {open && <BookingDetails booking={open} onClose={() => setOpenId('')} />}
    </Page>
  );
}

import { range } from 'd3-array';
import type { ReactNode } from 'react';
import { date, type When } from '../../../kit/data/dates';
import { Button } from '../../../kit/ui/button';
import { FormSheet } from '../../../kit/views/form';
import { Facts } from '../../../kit/views/record';
import { Sheet } from '../../../kit/views/sheet';
import { ME, named } from '../data/people';
import { CLOSES, OPENS, ROOMS, book, bookings, clock, hoursOf, type Booking } from '../data/rooms';
import { Colleague } from './page';

const TIMES = range(OPENS, CLOSES + 0.5, 0.5).map((hour) => [String(hour), clock(hour)] as const);
export interface FreeSlot {
  room: string;
  from: number;
  to: number;
}

export function NewBooking({
  day,
  slot,
  onClose,
}: {
  day: When;
  slot: FreeSlot;
  onClose: () => void;
}): ReactNode {
  return (
    <FormSheet
      title={`Book ${slot.room}, ${date(day)}, ${clock(slot.from)}`}
      submit="Confirm booking"
      onClose={onClose}
      initial={{
        title: '',
        people: 2,
        room: slot.room,
        from: String(slot.from),
        to: String(slot.to),
      }}
      fields={[
        { name: 'title', label: 'Meeting title' },
        { name: 'people', label: 'Attendees', type: 'number', whole: true, min: 1 },
        { name: 'from', label: 'Starts', options: TIMES.slice(0, -1) },
        { name: 'to', label: 'Ends', options: TIMES.slice(1) },
        { name: 'room', label: 'Room', options: ROOMS.map(({ name }) => name) },
      ]}
      onSubmit={({ title, room, people, from, to }) =>
        book({ title, room, day, from: Number(from), to: Number(to) }, people)
      }
    />
  );
}

export function BookingDetails({
  booking,
  onClose,
}: {
  booking: Booking;
  onClose: () => void;
}): ReactNode {
  return (
    <Sheet title={booking.title} onClose={onClose}>
      <Facts of={{ Room: booking.room, Day: date(booking.day), Time: hoursOf(booking) }} />
      <div className="flex items-center justify-between gap-3">
        <Colleague person={named(booking.host)} note="Organizer" />
        {booking.host === ME.name && (
          <Button
            onClick={() => {
              bookings.remove(booking.id);
              onClose();
            }}
          >
            Release the room
          </Button>
        )}
      </div>
    </Sheet>
  );
}

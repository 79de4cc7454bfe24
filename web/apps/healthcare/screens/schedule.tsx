import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { at, dateFormat, day, dayOf, dateTime, toDate, type When } from '../../../kit/data/dates';
import { isDayOff } from '../../../kit/data/days-off';
import { useView } from '../../../kit/state/view';
import { Button, IconButton } from '../../../kit/ui/button';
import { Legend } from '../../../kit/views/chart';
import type { Field } from '../../../kit/views/fields';
import { FormSheet } from '../../../kit/views/form';
import { Planner } from '../../../kit/views/planner';
import { Facts } from '../../../kit/views/record';
import { Sheet } from '../../../kit/views/sheet';
import {
  VISIT_TYPES,
  appointments,
  refusalOf,
  useAppointments,
  type Appointment,
} from '../data/appointments';
import { PATIENT_OPTIONS, nameOf, patientOf } from '../data/patients';
import { CLINICIANS, ME } from '../data/staff';
import { Activity } from '../parts/activity';
import { PatientLink } from '../parts/patient-link';

const longDay = dateFormat({ weekday: 'long', month: 'long', day: 'numeric' });
const BLANK: Omit<Appointment, 'id'> = {
  patientId: '',
  clinician: ME,
  start: '',
  minutes: 30,
  type: 'Office',
  reason: '',
  status: 'Scheduled',
};
const FIELDS: Field<typeof BLANK>[] = [
  { name: 'patientId', label: 'Patient', options: PATIENT_OPTIONS },
  { name: 'clinician', label: 'Clinician', options: CLINICIANS },
  { name: 'start', label: 'Starts', type: 'datetime-local' },
  { name: 'minutes', label: 'Minutes', type: 'number', min: 10, max: 120, whole: true },
  { name: 'type', label: 'Visit type', options: VISIT_TYPES },
  { name: 'reason', label: 'Reason for visit' },
];

function Visit({ visit, onClose }: { visit: Appointment; onClose: () => void }): ReactNode {
  const { id, start, type, clinician, reason, status } = visit;
  const chart = <PatientLink patient={patientOf(visit)} />;
  if (status !== 'Scheduled')
    return (
      <Sheet title={`Visit ${id}`} onClose={onClose}>
        <Facts
          of={{
            Patient: chart,
            Starts: dateTime(start),
            Type: type,
            Clinician: clinician,
            Reason: reason,
            Status: status,
          }}
        />
      </Sheet>
    );
  return (
    <FormSheet<typeof BLANK>
      title={`Visit ${id}`}
      initial={visit}
      fields={FIELDS.slice(1)}
      onClose={onClose}
      onSubmit={(values) => refusalOf(values, id) ?? appointments.update(id, values)}
    >
      {() => (
        <p className="flex items-center justify-between">
          {chart}
          <Button
            onClick={() => {
              appointments.remove(id);
              onClose();
            }}
          >
            Remove from schedule
          </Button>
        </p>
      )}
    </FormSheet>
  );
}

export default function Schedule(): ReactNode {
  const [offset, setOffset] = useView('days from today', 0);
  const [open, setOpen] = useView<{ id?: string; start?: When; clinician?: string }>('visit', {});
  const shown = day(offset);
  const all = useAppointments();
  const visitsOn = (date: When): Appointment[] => all.filter(({ start }) => dayOf(start) === date);
  const visits = visitsOn(shown);
  const isClosed = (date: When): boolean => isDayOff(toDate(date)) && visitsOn(date).length === 0;
  function turn(by: 1 | -1): void {
    let next = offset + by;
    while (next !== 0 && isClosed(day(next))) next += by;
    setOffset(next);
  }
  const visit = visits.find(({ id }) => id === open.id);
  const tools = (
    <>
      <Legend names={VISIT_TYPES} />
      <IconButton label="Previous day" onClick={() => turn(-1)}>
        <ChevronLeft />
      </IconButton>
      <p role="status" className="min-w-56 text-center font-semibold">
        {longDay(shown)} · {count(visits.length, 'visit')}
      </p>
      <IconButton label="Next day" onClick={() => turn(1)}>
        <ChevronRight />
      </IconButton>
      <Button disabled={offset === 0} onClick={() => setOffset(0)}>
        Today
      </Button>
      <Button tone="primary" onClick={() => setOpen({ start: at(shown, 17), clinician: ME })}>
        New visit
      </Button>
    </>
  );
  return (
    <Activity title="Clinician Schedule" tools={tools} className="[&_.event]:leading-[1.1]">
      <Planner
        onOpen={({ id }) => setOpen({ id })}
        onCreate={(start, clinician) => setOpen({ start, clinician })}
        columns={CLINICIANS.map((title) => ({
          title,
          day: shown,
          marked: title === ME,
          events: visits
            .filter(({ clinician }) => clinician === title)
            .map((each) => ({
              ...each,
              title: nameOf(patientOf(each)),
              detail: `${each.type} · ${each.status === 'Scheduled' ? each.reason : each.status}`,
              series: VISIT_TYPES.indexOf(each.type),
            })),
        }))}
      />
      {visit && <Visit visit={visit} onClose={() => setOpen({})} />}
      {open.start && (
        <FormSheet
          title="Book a visit"
          submit="Book"
          fields={FIELDS}
          initial={{ ...BLANK, start: open.start, clinician: open.clinician ?? ME }}
          onClose={() => setOpen({})}
          onSubmit={(values) => refusalOf(values) ?? void appointments.add(values)}
        />
      )}
    </Activity>
  );
}

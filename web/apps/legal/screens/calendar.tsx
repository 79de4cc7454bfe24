import type { ReactNode } from 'react';
import { at, date, day, onWorkday, type When } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { Calendar } from '../../../kit/views/calendar';
import { FormSheet } from '../../../kit/views/form';
import { Facts } from '../../../kit/views/record';
import { Sheet } from '../../../kit/views/sheet';
import { SwitchRow } from '../../../kit/views/switch-row';
import { RULES, appearances, filings } from '../data/docket';
import { matterName, useScope, useScoped } from '../data/matters';
import { Deadlines } from '../parts/deadlines';
import { Masthead, matterField } from '../parts/page';

export default function CourtCalendar(): ReactNode {
  const [editing, setEditing] = useView<{ id?: string; start?: When }>('event', {});
  const [scoped, sittings, docketed] = [
    useScope(),
    useScoped(appearances.use()),
    useScoped(filings.use()),
  ];
  const [sitting, filing] = [appearances.find(editing.id), filings.find(editing.id)];
  const {
    matterId = scoped?.id ?? '',
    title = '',
    place = '',
    start = editing.start,
  } = sitting ?? {};
  const lead = (row: { matterId: string }): string => matterName(row).split(' v. ')[0] ?? '';
  return (
    <>
      <Masthead title="Court Calendar">
        <Button tone="primary" onClick={() => setEditing({ start: at(onWorkday(day(1)), 10) })}>
          Set an appearance
        </Button>
      </Masthead>
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <Calendar
          onOpen={({ id }) => setEditing({ id })}
          onCreate={(when) => setEditing({ start: when })}
          events={[
            ...docketed
              .filter(({ due }) => due)
              .map((each) => ({
                id: each.id,
                start: each.due,
                title: `${each.response}: ${lead(each)}`,
                series: each.met ? 4 : 0,
              })),
            ...sittings.map((each) => ({
              id: each.id,
              start: each.start,
              title: `${each.title}: ${lead(each)}`,
              detail: each.place,
              series: 2,
            })),
          ]}
        />
        <Deadlines most={10} />
      </div>
      {filing && (
        <Sheet title={`${filing.response} due ${date(filing.due)}`} onClose={() => setEditing({})}>
          <Facts
            layout="rows"
            of={{
              Matter: matterName(filing),
              'Started by': `${filing.kind} ${filing.text}`,
              Served: date(filing.filed),
              Rule: `${RULES[filing.kind]?.[1]} days from service`,
            }}
          />
          <SwitchRow
            label="Deadline met"
            checked={filing.met}
            onChange={(met) => filings.update(filing.id, { met })}
          />
        </Sheet>
      )}
      {start && (
        <FormSheet
          title={sitting ? `${title}, ${matterName(sitting)}` : 'New appearance'}
          initial={{ matterId, title, start, place }}
          onClose={() => setEditing({})}
          fields={[
            matterField(),
            { name: 'title', label: 'Proceeding' },
            { name: 'start', label: 'Starts', type: 'datetime-local' },
            { name: 'place', label: 'Place' },
          ]}
          onSubmit={(values) =>
            sitting ? appearances.update(sitting.id, values) : void appearances.add(values)
          }
        />
      )}
    </>
  );
}

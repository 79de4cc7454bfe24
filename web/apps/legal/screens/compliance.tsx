import { sum } from 'd3-array';
import { ShieldBan } from 'lucide-react';
import type { ReactNode } from 'react';
import { day, monthDay } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { Meter } from '../../../kit/ui/meter';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Panel } from '../../../kit/views/record';
import {
  CLE_REQUIRED,
  LAWYERS,
  ME,
  NAMES,
  credits,
  initialsOf,
  isScreened,
  walls,
} from '../data/firm';
import { matterName, matterOf, matters, type Matter } from '../data/matters';
import { tenths, wallRefusal } from '../data/time';
import { Masthead, matterField } from '../parts/page';

const KINDS = Object.keys(CLE_REQUIRED) as (keyof typeof CLE_REQUIRED)[];

function Education(): ReactNode {
  const all = credits.use();
  return (
    <Panel
      flush
      title="Continuing legal education"
      tools={
        <FormButton
          label="Log credits"
          title="Course attended"
          initial={{ lawyer: ME, course: '', kind: nth(KINDS, 0), hours: 1 }}
          fields={[
            { name: 'lawyer', label: 'Lawyer', options: LAWYERS.map(({ name }) => name) },
            { name: 'course', label: 'Course title' },
            { name: 'kind', label: 'Category', options: KINDS },
            { name: 'hours', label: 'Credit hours', type: 'number', min: 0.5, max: 40 },
          ]}
          onSubmit={(values) => void credits.add({ ...values, taken: day() })}
        />
      }
    >
      {LAWYERS.map(({ name, barNumber }) => {
        const own = all.filter(({ lawyer }) => lawyer === name);
        const earned = (kind: string): number =>
          sum(own, (credit) => (credit.kind === kind ? credit.hours : 0));
        const short = sum(KINDS, (kind) => Math.max(0, CLE_REQUIRED[kind] - earned(kind)));
        return (
          <div key={name} className="grid grid-cols-2 gap-x-5 gap-y-1.5 border-b py-3">
            <p>
              <b className="serif text-base font-semibold">{name}</b>{' '}
              <span className="text-xs text-soft">Bar No. {barNumber}</span>
            </p>
            <p className="text-end">
              <Badge tone={short ? 'caution' : 'safe'}>
                {short ? `${tenths(short)} hours short` : 'Compliant'}
              </Badge>
            </p>
            {KINDS.map((kind) => (
              <div key={kind}>
                <p className="eyebrow mb-1">
                  {kind}: {tenths(earned(kind))} of {CLE_REQUIRED[kind]}
                </p>
                <Meter
                  label={`${name}, ${kind}`}
                  value={Math.min(earned(kind), CLE_REQUIRED[kind])}
                  total={CLE_REQUIRED[kind]}
                />
              </div>
            ))}
            <p className="col-span-full text-xs wrap-anywhere text-soft">
              {own.map(({ course, taken }) => `${course} (${monthDay(taken)})`).join('; ')}
            </p>
          </div>
        );
      })}
    </Panel>
  );
}

function Walls(): ReactNode {
  const all = walls.use();
  const column = columnsOf<Matter>();
  return (
    <Panel
      flush
      title="Ethical walls"
      tools={
        <FormButton
          label="Raise a wall"
          title="New ethical wall"
          initial={{ matterId: '', person: '', reason: '' }}
          fields={[
            matterField(),
            { name: 'person', label: 'Person to screen', options: NAMES },
            { name: 'reason', label: 'Reason' },
          ]}
          onSubmit={(wall) =>
            matterOf(wall).lead === wall.person
              ? `${wall.person} is responsible for this matter, and cannot be screened from it.`
              : (wallRefusal(wall.person, wall.matterId) ?? void walls.add(wall))
          }
        />
      }
    >
      <Table
        name="Access by matter"
        rows={matters.use()}
        columns={[
          column.prose('Matter', 'name'),
          ...NAMES.map((name) =>
            column.actions(
              ({ id, lead }) =>
                isScreened(name, id) ? (
                  <Badge tone="danger">Wall</Badge>
                ) : lead === name ? (
                  <b>Lead</b>
                ) : (
                  <span className="text-soft">Open</span>
                ),
              initialsOf(name),
            ),
          ),
        ]}
      />
      {all.map((wall) => (
        <div key={wall.id} className="flex items-center gap-3 border-b py-2">
          <ShieldBan className="size-5 shrink-0 text-accent" />
          <p className="min-w-0 flex-1 wrap-anywhere">
            <b>{wall.person}</b> may record no time on {matterName(wall)}.<br />
            <span className="text-soft">{wall.reason}</span>
          </p>
          <Button aria-label={`Lift wall ${wall.id}`} onClick={() => walls.remove(wall.id)}>
            Lift
          </Button>
        </div>
      ))}
    </Panel>
  );
}

export default function Compliance(): ReactNode {
  return (
    <>
      <Masthead firmWide title="Professional Responsibility" />
      <div className="grid grid-cols-1 items-start gap-10 lg:grid-cols-2">
        <Education />
        <Walls />
      </div>
    </>
  );
}

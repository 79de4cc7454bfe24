import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { day } from '../../../kit/data/dates';
import { percent } from '../../../kit/data/numbers';
import { apiKey } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { Secret } from '../../../kit/sensitive/secret';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { Form } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Panel } from '../../../kit/views/record';
import { SwitchRow } from '../../../kit/views/switch-row';
import { LATE_PENALTY } from '../data/book';
import { developerKeys } from '../data/keys';
import { SCHEME, letterOf, settings } from '../data/university';
import { Heading } from '../parts/page';

const POLICIES = [
  ['missingIsZero', 'Count missing work as zero', 'Otherwise it is left out of the course total.'],
  [
    'latePenalty',
    'Deduct for late work',
    `Takes off ${percent(LATE_PENALTY)} of the points possible.`,
  ],
  ['plusMinus', 'Plus and minus grades', 'Shows B+ and B- in gradebooks, in place of a plain B.'],
  ['anonymous', 'Anonymous grading', 'Hides students’ names in the Rubric Grader.'],
] as const;

const column = columnsOf<ReturnType<typeof developerKeys.add>>();
const columns = [
  column.text('Name', 'name'),
  column.text('Client ID', 'id'),
  column.text('Scopes', 'scope'),
  column.date('Issued', 'issued'),
  column.actions(
    ({ name, key }) => <Secret label={`the key of ${name}`} value={key} kind="apiKey" />,
    'Secret',
  ),
  column.actions(({ id, name, key }) => (
    <Button
      aria-label={`Regenerate ${name}`}
      onClick={() => developerKeys.update(id, { key: apiKey(seeded(key)), issued: day() })}
    >
      Regenerate
    </Button>
  )),
];

export default function Admin(): ReactNode {
  const current = settings.use();
  const letter = (lowest: number): string => letterOf(lowest, current.plusMinus);
  return (
    <>
      <Heading title="Account Settings" />
      <div className="grid grid-cols-1 gap-x-10 gap-y-4 lg:grid-cols-2">
        <Panel title="Grading Policies" className="lg:row-span-2">
          {POLICIES.map(([name, label, hint]) => (
            <SwitchRow
              key={name}
              label={label}
              hint={hint}
              checked={current[name]}
              onChange={(on) => settings.set({ ...current, [name]: on })}
            />
          ))}
        </Panel>
        <Panel title="Global Announcement">
          <Form
            title="Global announcement"
            submit="Publish"
            initial={{ announcement: current.announcement }}
            fields={[
              {
                name: 'announcement',
                label: 'Shown at the top of the dashboard',
                type: 'long',
                optional: true,
              },
            ]}
            onSubmit={(values) => {
              settings.set({ ...current, ...values });
              toast.success('The dashboard is updated.');
            }}
          />
        </Panel>
        <Panel title="Grading Scheme">
          <ul className="flex flex-wrap gap-1 text-center">
            {SCHEME.filter(
              ([, lowest]) => lowest === 0 || letter(lowest) !== letter(lowest - 1),
            ).map(([, lowest]) => (
              <li key={lowest} className="flex-1 bg-well px-1.5 py-1 text-xs">
                <strong className="block text-base">{letter(lowest)}</strong>
                {lowest}%
              </li>
            ))}
          </ul>
        </Panel>
      </div>
      <Panel flush title="Developer Keys">
        <Table name="Developer keys" rows={developerKeys.use()} columns={columns} />
      </Panel>
    </>
  );
}

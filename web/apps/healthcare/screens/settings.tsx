import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { Form } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Panel } from '../../../kit/views/record';
import { SwitchRow } from '../../../kit/views/switch-row';
import { phrases } from '../data/phrases';
import { ME, preferences } from '../data/staff';
import { Activity } from '../parts/activity';

const SWITCHES = [
  ['compactRows', 'Compact rows', 'Fits more on each list and on the flowsheet.'],
  [
    'usUnits',
    'US customary units',
    'Temperature in °F and weight in pounds, throughout the chart.',
  ],
  ['showRanges', 'Reference ranges', 'A column of normal ranges in the flowsheet and in results.'],
] as const;

const column = columnsOf<{ id: string; name: string; text: string }>();
const columns = [
  column.text('Type this', 'name', ({ name }) => <strong>.{name}</strong>),
  column.prose('To get this', 'text'),
  column.actions(({ id, name }) => (
    <Button aria-label={`Delete ${name}`} onClick={() => phrases.remove(id)}>
      Delete
    </Button>
  )),
];

function addPhrase(typed: { name: string; text: string }): string | undefined {
  const name = typed.name.replace(/^\./, '').toLowerCase();
  if (!/^\w+$/.test(name)) return 'A shortcut is one word of letters and digits.';
  if (phrases.all().some((phrase) => phrase.name === name)) return `.${name} is already in use.`;
  phrases.add({ ...typed, name });
  return undefined;
}

export default function Settings(): ReactNode {
  const mine = preferences.use();
  return (
    <Activity
      title="Personalize"
      tools={<p className="text-soft">{ME}</p>}
      className="grid grid-cols-1 items-start gap-3 p-3 lg:grid-cols-[2fr_3fr]"
    >
      <div className="grid grid-cols-1 gap-3">
        <Panel title="Chart display">
          {SWITCHES.map(([name, label, hint]) => (
            <SwitchRow
              key={name}
              label={label}
              hint={hint}
              checked={mine[name]}
              onChange={(on) => preferences.set({ ...mine, [name]: on })}
            />
          ))}
        </Panel>
        <Panel title="Note signature">
          <Form
            title="Note signature"
            initial={mine}
            fields={[
              {
                name: 'signature',
                label: 'After your name',
                type: 'long',
                optional: true,
                hint: 'Goes under each note that you sign from now on.',
              },
            ]}
            onSubmit={(values) => {
              preferences.set(values);
              toast.success('Your signature is saved.');
            }}
          />
        </Panel>
      </div>
      <Panel flush title="Note phrases">
        <Table name="Phrases" rows={phrases.use()} columns={columns} />
        <div className="p-3">
          <Form
            title="New phrase"
            submit="Add phrase"
            initial={{ name: '', text: '' }}
            onSubmit={addPhrase}
            fields={[
              { name: 'name', label: 'Shortcut' },
              { name: 'text', label: 'Full text', type: 'long' },
            ]}
          />
        </div>
      </Panel>
    </Activity>
  );
}

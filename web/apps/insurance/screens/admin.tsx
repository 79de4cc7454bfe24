import type { ReactNode } from 'react';
import { wholeMoney } from '../../../kit/data/numbers';
import { apiKey } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { Secret } from '../../../kit/sensitive/secret';
import { columnsOf } from '../../../kit/views/column';
import { Form, FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Facts, Panel } from '../../../kit/views/record';
import { SwitchRow } from '../../../kit/views/switch-row';
import { claims, isOpen } from '../data/claims';
import { ME, rules, users, type User } from '../data/staff';
import { Folder } from '../parts/folder';

const FEEDS = [
  'Payment gateway',
  'Loss history exchange',
  'Motor vehicle records',
  'Weather verification',
];
const limit = (amount: number): string => (amount ? wholeMoney(amount) : 'None');
const column = columnsOf<User>();
const COLUMNS = [
  column.text('User', 'name'),
  column.text('Role', 'role'),
  column.text('Unit', 'unit'),
  column.number(
    'Open files',
    ({ name }) => claims.all().filter((claim) => isOpen(claim) && claim.adjuster === name).length,
  ),
  column.number('Single payment', 'payment', limit),
  column.number('Exposure reserve', 'reserve', limit),
  column.number('Premium to bind', 'bind', limit),
  column.actions(({ id, name, payment, reserve, bind }) => (
    <FormButton
      label="Edit"
      about={name}
      title={`Authority of ${name}`}
      initial={{ payment, reserve, bind }}
      fields={[
        { name: 'payment', label: 'Payment limit', type: 'number', whole: true },
        { name: 'reserve', label: 'Reserve limit', type: 'number', whole: true },
        { name: 'bind', label: 'Binding limit', type: 'number', whole: true },
      ]}
      onSubmit={(values) =>
        values.payment > values.reserve
          ? 'The payment limit cannot be above the reserve limit.'
          : users.update(id, values)
      }
    />
  )),
];

export default function Admin(): ReactNode {
  const [staff, current] = [users.use(), rules.use()];
  return (
    <Folder
      title="Authority and business rules"
      info={{
        'Signed in': ME,
        Users: staff.length,
        'SIU threshold': current.referAt,
        'SIU payment hold': current.holdOnSiu ? 'On' : 'Off',
      }}
    >
      <Panel flush title="Authority limits" className="[--cell:7px_10px]">
        <Table name="Authority limits" rows={staff} columns={COLUMNS} />
      </Panel>
      <div className="grid grid-cols-1 gap-2.5 xl:grid-cols-[4fr_3fr_5fr]">
        <Panel title="Claim handling">
          <SwitchRow
            label="Hold payments during SIU review"
            hint="A referred claim cannot be paid until it is released."
            checked={current.holdOnSiu}
            onChange={(holdOnSiu) => rules.set({ ...current, holdOnSiu })}
          />
          <SwitchRow
            label="Show later activities"
            hint="The work queue also lists what is due after seven days."
            checked={current.showLater}
            onChange={(showLater) => rules.set({ ...current, showLater })}
          />
        </Panel>
        <Panel title="Fraud scoring">
          <Form
            title="Fraud scoring"
            submit="Set Threshold"
            initial={{ referAt: current.referAt }}
            fields={[
              {
                name: 'referAt',
                label: 'Referral threshold',
                type: 'number',
                min: 1,
                max: 100,
                whole: true,
                hint: 'A score this high is flagged on every screen.',
              },
            ]}
            onSubmit={(values) => rules.set({ ...current, ...values })}
          />
        </Panel>
        <Panel title="Integration keys">
          <Facts
            layout="rows"
            className="gap-3"
            of={Object.fromEntries(
              FEEDS.map((name) => [
                name,
                <Secret
                  key={name}
                  label={`the key of ${name}`}
                  kind="apiKey"
                  value={apiKey(seeded(name))}
                />,
              ]),
            )}
          />
        </Panel>
      </div>
    </Folder>
  );
}

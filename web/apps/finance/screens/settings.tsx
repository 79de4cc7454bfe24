import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { whole } from '../../../kit/data/numbers';
import { Form } from '../../../kit/views/form';
import { Panel } from '../../../kit/views/record';
import { SwitchRow } from '../../../kit/views/switch-row';
import { ACCOUNTS, accountOf, preferences } from '../data/desk';
import { SECURITIES } from '../data/securities';
import { Last, Move, Ticker } from '../parts/figures';
import { FUNCTIONS, pathTo } from '../parts/functions';
import { MenuLine, Screen, Stack } from '../parts/screen';

const SWITCHES = [
  ['live', 'Stream prices', 'Off freezes every quote where it stands.'],
  ['flash', 'Flash on a tick', 'A price lights up as it rises or falls.'],
  ['tape', 'Market tape', 'Indexes, currencies and commodities under the keys.'],
  ['blue', 'Blue and pink for gains and losses', 'For those who cannot tell red from green.'],
  ['large', 'Large type', 'For a wall display or a projector.'],
] as const;

export default function Settings(): ReactNode {
  const chosen = preferences.use();
  const navigate = useNavigate();
  const { quantity, accountId } = chosen;
  return (
    <Screen code="SET" className="lg:grid-cols-2">
      <Stack>
        <Panel title="Display and data">
          {SWITCHES.map(([name, label, hint]) => (
            <SwitchRow
              key={name}
              label={label}
              hint={hint}
              checked={chosen[name]}
              onChange={(on) => preferences.set({ ...chosen, [name]: on })}
            />
          ))}
        </Panel>
        <Panel title="Ticket defaults" className="[--bar:#173d24]">
          <Form
            title="Ticket defaults"
            submit="Save defaults"
            initial={{ quantity, accountId }}
            fields={[
              {
                name: 'quantity',
                label: 'Default quantity',
                type: 'number',
                min: 1,
                max: 1_000_000,
                whole: true,
              },
              {
                name: 'accountId',
                label: 'Default account',
                options: ACCOUNTS.map(({ id, name }) => [id, name]),
              },
            ]}
            onSubmit={(values) => preferences.set({ ...chosen, ...values })}
          >
            {() => (
              <p className="text-soft">
                A new ticket starts at {whole(quantity)} shares for {accountOf(accountId).name}.
              </p>
            )}
          </Form>
        </Panel>
      </Stack>
      <Stack>
        <Panel title="Functions and keys" flush>
          {FUNCTIONS.map(({ code, title, path, key = '' }, index) => (
            <MenuLine
              key={code}
              line={index + 1}
              aside={`${code.padEnd(6)}${key.padEnd(3)}`}
              onClick={() => void navigate(pathTo(path))}
            >
              {title}
            </MenuLine>
          ))}
        </Panel>
        <Panel title="Preview" className="[--bar:#4d2c08]">
          {SECURITIES.slice(0, 8).map((each) => (
            <p key={each.id} className="flex gap-4 py-0.5">
              <Ticker id={each.id} /> <span className="me-auto truncate">{each.name}</span>{' '}
              <Last of={each} /> <Move of={each} />
            </p>
          ))}
        </Panel>
      </Stack>
    </Screen>
  );
}

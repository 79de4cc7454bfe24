import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { money } from '../../../kit/data/numbers';
import { apiKey } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { toggled } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { Form } from '../../../kit/views/form';
import { Panel } from '../../../kit/views/record';
import { SwitchRow } from '../../../kit/views/switch-row';
import { VENUES, controls } from '../data/desk';
import { executions } from '../data/orders';
import { SECURITIES } from '../data/securities';
import { Screen, Stack } from '../parts/screen';

function credentialsOf(version: number): SensitiveData {
  const dice = seeded(`gateway ${version}`);
  return {
    title: 'Gateway credentials',
    fileName: 'gateway-credentials.csv',
    fields: [
      { label: 'FIX host', value: 'fix.tickwell.example' },
      { label: 'SenderCompID', value: 'LARCHMERE01' },
      { label: 'Key version', value: String(version) },
      { label: 'FIX password', value: apiKey(dice).slice(-16), secret: true },
      { label: 'Trading API key', value: apiKey(dice), secret: true, kind: 'apiKey' },
    ],
  };
}

export default function Administration(): ReactNode {
  const rules = controls.use();
  const fills = executions.use();
  const { halted, largestOrder, restricted, closedVenues, keyVersion } = rules;
  const change = (part: Partial<typeof rules>): void => controls.set({ ...rules, ...part });
  return (
    <Screen
      code="ADM"
      className="grid-rows-[auto_1fr] lg:grid-cols-2"
      tools={<Button onClick={() => change({ keyVersion: keyVersion + 1 })}>Rotate keys</Button>}
    >
      <div className="col-span-full">
        <SensitiveRecord record={credentialsOf(keyVersion)} />
      </div>
      <Stack>
        <Panel title="Pre-trade risk" className="[--bar:#4d2c08]">
          <SwitchRow
            label="Halt all trading"
            hint="The kill switch: every new order is refused."
            checked={halted}
            onChange={(on) => change({ halted: on })}
          />
          <Form
            title="Order limit"
            submit="Set limit"
            initial={{ largestOrder }}
            fields={[
              {
                name: 'largestOrder',
                label: 'Largest order in dollars',
                type: 'number',
                min: 1,
                hint: `Now ${money(largestOrder)}.`,
              },
            ]}
            onSubmit={change}
          />
        </Panel>
        <Panel title="FIX 4.4 sessions">
          {VENUES.map((venue) => (
            <SwitchRow
              key={venue}
              label={`Route to ${venue}`}
              checked={!closedVenues.includes(venue)}
              onChange={() => change({ closedVenues: toggled(closedVenues, venue) })}
              hint={`${closedVenues.includes(venue) ? 'Logged out' : 'Logged on'} · heartbeat 30s · ${count(fills.filter((fill) => fill.venue === venue).length, 'execution report')}`}
            />
          ))}
        </Panel>
      </Stack>
      <Panel title={`Restricted list (${restricted.length})`}>
        <p className="mb-2 text-soft">No account may buy or sell a checked security.</p>
        <div className="grid grid-cols-1 gap-1 sm:grid-cols-2">
          {SECURITIES.map(({ id, name }) => (
            <label
              key={id}
              className="flex items-center gap-2 border px-2 py-1.5 has-checked:border-danger has-checked:bg-[#33100f]"
            >
              <input
                type="checkbox"
                className="accent-danger"
                checked={restricted.includes(id)}
                onChange={() => change({ restricted: toggled(restricted, id) })}
              />
              <b className="text-accent">{id}</b> <span className="truncate">{name}</span>
            </label>
          ))}
        </div>
      </Panel>
    </Screen>
  );
}

import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Form } from '../../../kit/views/form';
import { Panel } from '../../../kit/views/record';
import { SwitchRow } from '../../../kit/views/switch-row';
import { Timeline } from '../../../kit/views/timeline';
import { auditTrail } from '../data/audit';
import { display, policy } from '../data/team';
import { Masthead, Split } from '../parts/page';
import { signed } from '../parts/signed';

const SWITCHES = [
  ['studyDays', 'Study days in the visit matrix', 'Shows Day 57 in place of a calendar date.'],
  [
    'screenFailures',
    'Screen failures in the visit matrix',
    'Lists subjects who left before randomization.',
  ],
  ['procedures', 'Governing procedure', 'Names the SOP and its version above each screen.'],
  ['compact', 'Compact registers', 'Fits more rows in every list.'],
] as const;

export default function Settings(): ReactNode {
  const [shown, limits] = [display.use(), policy.use()];
  const history = auditTrail.use().filter(({ record }) => record === 'Policy');
  return (
    <>
      <Masthead note="Limits are under change control" />
      <Split
        side={
          <Panel title="Display">
            {SWITCHES.map(([name, label, hint]) => (
              <SwitchRow
                key={name}
                label={label}
                hint={hint}
                checked={shown[name]}
                onChange={(on) => display.set({ ...shown, [name]: on })}
              />
            ))}
          </Panel>
        }
      >
        <Panel
          title="Compliance limits"
          tools={<span className="caption">CFG-0031 · Effective</span>}
        >
          <Form
            {...signed({
              title: 'Compliance limits',
              record: 'Policy',
              initial: limits,
              onSign: policy.set,
              fields: [
                {
                  name: 'annualCap',
                  label: 'Annual cap',
                  type: 'number',
                  min: 1,
                  whole: true,
                  hint: 'Dollars to one professional.',
                },
                {
                  name: 'mealCap',
                  label: 'Meal cap',
                  type: 'number',
                  min: 1,
                  whole: true,
                  hint: 'Dollars a person.',
                },
                {
                  name: 'sampleLimit',
                  label: 'Sample limit',
                  type: 'number',
                  min: 1,
                  whole: true,
                  hint: 'Packs on one call.',
                },
              ],
            })}
          />
        </Panel>
        <Panel title="Change history">
          <Timeline
            label="Change history"
            moments={history.map((entry) => ({
              at: entry.at,
              icon: <PenLine />,
              title: `${entry.field}: ${entry.before} to ${entry.after}`,
              detail: `${entry.meaning} by ${entry.signer}. ${entry.reason}`,
            }))}
          />
        </Panel>
      </Split>
    </>
  );
}

import type { ReactNode } from 'react';
import { date, day } from '../../../kit/data/dates';
import { Form } from '../../../kit/views/form';
import { Facts, Panel } from '../../../kit/views/record';
import { SwitchRow } from '../../../kit/views/switch-row';
import { display, policy } from '../data/team';
import { ChangeHistory } from '../parts/change-history';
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

const VALIDATION = {
  'Validation plan': 'VAL-0140 v2.0',
  Installation: 'IQ-0141 v1.0, passed',
  Operation: 'OQ-0142 v3.0, passed',
  Performance: 'PQ-0143 v1.0, passed',
  'Part 11 assessment': 'VAL-0144 v2.0',
  'Next review': date(day(140)),
};

export default function Settings(): ReactNode {
  const [shown, limits] = [display.use(), policy.use()];
  return (
    <>
      <Masthead note="Limits are under change control" />
      <Split
        side={
          <>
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
            <Panel title="Validation package">
              <Facts layout="rows" of={VALIDATION} />
            </Panel>
          </>
        }
      >
        <Panel
          title="Compliance limits"
          tools={<span className="caption">CFG-0031 · Effective</span>}
        >
          <div className="signed-form">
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
          </div>
        </Panel>
        <ChangeHistory record="Policy" />
      </Split>
    </>
  );
}

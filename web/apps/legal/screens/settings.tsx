import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { money, toCents } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { Form, FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Facts, Panel } from '../../../kit/views/record';
import { SwitchRow } from '../../../kit/views/switch-row';
import { RULES } from '../data/docket';
import { firmSettings, timekeepers, type Timekeeper } from '../data/firm';
import { Letterhead } from '../parts/letterhead';
import { Masthead, Stack } from '../parts/page';

const column = columnsOf<Timekeeper>();
const COLUMNS = [
  column.text('Timekeeper', 'name'),
  column.text('Title', 'title'),
  column.text('Bar no.', 'barNumber'),
  column.number('Hourly rate', 'rate', money),
  column.actions(({ id, name, rate }) => (
    <FormButton
      label="Change rate"
      about={`of ${name}`}
      title={`Rate of ${name}`}
      initial={{ rate }}
      fields={[
        {
          name: 'rate',
          label: 'New rate',
          type: 'number',
          min: 1,
          max: 5000,
          hint: 'Time that is already recorded keeps its rate.',
        },
      ]}
      onSubmit={(values) => timekeepers.update(id, { rate: toCents(values.rate) })}
    />
  )),
];

export default function FirmSettings(): ReactNode {
  const settings = firmSettings.use();
  const change = (part: Partial<typeof settings>): void =>
    firmSettings.set({ ...settings, ...part });
  return (
    <>
      <Masthead firmWide title="Firm Settings" />
      <div className="grid grid-cols-1 items-start gap-10 lg:grid-cols-2">
        <Stack>
          <Panel flush title="Schedule of rates">
            <Table name="Rates" rows={timekeepers.use()} columns={COLUMNS} />
          </Panel>
          <Panel flush title="Court rules and papers">
            <SwitchRow
              label="Add three days for service by mail"
              hint="Applies to the deadlines of new filings."
              checked={settings.mailDays}
              onChange={(mailDays) => change({ mailDays })}
            />
            <SwitchRow
              label="Number the lines of pleadings"
              hint="Twenty-eight to the page, in the left margin."
              checked={settings.lineNumbers}
              onChange={(lineNumbers) => change({ lineNumbers })}
            />
            <SwitchRow
              label="Show hourly rates on invoices"
              hint="Clients always see hours and amounts."
              checked={settings.showRates}
              onChange={(showRates) => change({ showRates })}
            />
          </Panel>
        </Stack>
        <Stack>
          <Panel title="Letterhead and terms" className="sm:[&_.form-fields]:grid-cols-2">
            <div className="paper mb-4 p-6">
              <Letterhead />
            </div>
            <Form
              title="Letterhead and terms"
              initial={settings}
              onSubmit={(values) => {
                change(values);
                toast.success('The firm’s settings are saved.');
              }}
              fields={[
                { name: 'address', label: 'Office address' },
                {
                  name: 'termsDays',
                  label: 'Days to pay an invoice',
                  type: 'number',
                  whole: true,
                  max: 120,
                },
                {
                  name: 'dailyTarget',
                  label: 'Billable hours a day',
                  type: 'number',
                  min: 1,
                  max: 16,
                },
                {
                  name: 'trustMinimum',
                  label: 'A trust balance is low under',
                  type: 'number',
                  max: 1_000_000,
                },
              ]}
            />
          </Panel>
          <Panel title="Time to respond">
            <Facts
              of={Object.fromEntries(
                Object.entries(RULES).flatMap(([kind, rule]) =>
                  rule ? [[kind, `${rule[0]} in ${rule[1]} days`]] : [],
                ),
              )}
            />
          </Panel>
        </Stack>
      </div>
    </>
  );
}

import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { Form } from '../../../kit/views/form';
import { Panel } from '../../../kit/views/record';
import { SwitchRow } from '../../../kit/views/switch-row';
import { ME, preferences } from '../data/team';
import { PageHeader, RecordColumns } from '../parts/page';

export default function Settings(): ReactNode {
  const mine = preferences.use();
  return (
    <>
      <PageHeader object="settings" eyebrow={ME} title="Personal Settings" />
      <RecordColumns
        side={
          <Panel title="Display">
            <SwitchRow
              label="Compact rows"
              hint="Fits more records in every list."
              checked={mine.compactRows}
              onChange={(compactRows) => preferences.set({ ...mine, compactRows })}
            />
            <SwitchRow
              label="Only my records"
              hint="In accounts, leads, opportunities, tasks and the calendar."
              checked={mine.onlyMine}
              onChange={(onlyMine) => preferences.set({ ...mine, onlyMine })}
            />
          </Panel>
        }
      >
        <Panel title="Personal information">
          <Form
            title="Personal information"
            initial={mine}
            fields={[
              { name: 'title', label: 'Job title' },
              { name: 'phone', label: 'Phone', type: 'tel' },
              {
                name: 'signature',
                label: 'Email signature',
                type: 'long',
                hint: 'Goes under each email that you send.',
              },
            ]}
            onSubmit={(values) => {
              preferences.set(values);
              toast.success('Your settings are saved.');
            }}
          />
        </Panel>
      </RecordColumns>
    </>
  );
}

import type { ReactNode } from 'react';
import { toast } from 'sonner';
import {
  IP_CACHE_MINUTES,
  MOST_RETENTION_DAYS,
  type PortalSettings,
} from '../../../src/core/admin';
import { describeValues, type TestValues } from '../../../src/core/test-values';
import { count } from '../../../src/core/text';
import { useChanger, useServerData } from '../../kit/server-data';
import { BrandsPanel } from '../../kit/team/brands-panel';
import { Button } from '../../kit/ui/button';
import { FileButton } from '../../kit/ui/file-button';
import { Fault } from '../../kit/views/fault';
import { Form } from '../../kit/views/form';
import { Panel } from '../../kit/views/record';
import { Twin } from '../parts/twin';
import { UsersPanel } from '../parts/users-panel';

const lengthOf = (minutes: number): string =>
  minutes === 0
    ? 'Never cache'
    : minutes < 60
      ? count(minutes, 'minute')
      : minutes <= 1440
        ? count(minutes / 60, 'hour')
        : count(minutes / 1440, 'day');

function OwnValues(): ReactNode {
  const inUse = describeValues(useServerData<TestValues>('/test-values', false).data ?? {});
  const { press } = useChanger();
  return (
    <Panel
      title="Test values"
      tools={
        <>
          {inUse && (
            <Button onClick={() => press('/admin/test-values', { method: 'DELETE' })}>
              Use made-up values
            </Button>
          )}
          <FileButton
            label="Import test values"
            accept=".csv,.tsv,.txt"
            onFile={(body) => press('/admin/test-values', { method: 'PUT', body })}
          />
        </>
      }
    >
      <p className="text-soft">
        {inUse
          ? `In use. ${inUse}.`
          : "The apps show made-up card numbers and ids. A CSV of a customer's own test values takes their place."}{' '}
        Every visitor sees them, so never use real data.
      </p>
    </Panel>
  );
}

export default function Settings(): ReactNode {
  const { data, fault } = useServerData<PortalSettings>('/admin/portal');
  const { submit } = useChanger();
  return (
    <>
      <Fault>{fault}</Fault>
      <Panel title="Behavior">
        {data && (
          <Form
            title="Behavior"
            submit="Save settings"
            initial={{ ...data, ipCacheMinutes: String(data.ipCacheMinutes) }}
            fields={[
              {
                name: 'browserName',
                label: "The browser's product name",
                hint: "In the simulator's messages, and in reports.",
              },
              {
                name: 'ipCacheMinutes',
                label: 'IP cache duration',
                options: IP_CACHE_MINUTES.map((minutes) => [String(minutes), lengthOf(minutes)]),
                hint: 'How long a page remembers its check.',
              },
              {
                name: 'logRetentionDays',
                label: 'Log retention in days',
                type: 'number',
                min: 1,
                max: MOST_RETENTION_DAYS,
                whole: true,
                hint: 'Older entries are deleted.',
              },
            ]}
            onSubmit={async (values) =>
              (await submit('/admin/portal', {
                method: 'PATCH',
                body: { ...values, ipCacheMinutes: Number(values.ipCacheMinutes) },
              })) ?? void toast.success('The settings are saved.')
            }
          />
        )}
      </Panel>
      <UsersPanel />
      <BrandsPanel />
      <OwnValues />
      <Twin>settings</Twin>
    </>
  );
}

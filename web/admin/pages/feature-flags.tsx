import type { ReactNode } from 'react';
import { useChanger, useServerData } from '../../kit/server-data';
import { Fault } from '../../kit/views/fault';
import { Panel } from '../../kit/views/record';
import { SwitchRow } from '../../kit/views/switch-row';
import { Twin } from '../parts/twin';

export default function FeatureFlags(): ReactNode {
  const { data, fault } = useServerData<{
    flags: { id: string; title: string; switches: string; on: boolean }[];
  }>('/admin/flags');
  const { press } = useChanger();
  return (
    <>
      <Fault>{fault}</Fault>
      <Panel title="Parts of the portal">
        {data?.flags.map(({ id, title, switches, on }) => (
          <SwitchRow
            key={id}
            label={title}
            hint={switches}
            checked={on}
            onChange={(wanted) =>
              press(`/admin/flags/${id}`, { method: 'PUT', body: { on: wanted } })
            }
          />
        ))}
      </Panel>
      <Twin>flags</Twin>
    </>
  );
}

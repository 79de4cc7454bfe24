import { useState, type ReactNode } from 'react';
import type { FunctionRow, FunctionTest } from '../../../src/core/admin';
import { shorten } from '../../../src/core/text';
import { reasonOf } from '../../kit/api';
import { useChanger, useServerData } from '../../kit/server-data';
import { HASHING_MS, callAsUser } from '../../kit/state/session';
import { Button } from '../../kit/ui/button';
import { columnsOf, type Column } from '../../kit/views/column';
import { Fault } from '../../kit/views/fault';
import { FormButton } from '../../kit/views/form';
import { Table } from '../../kit/views/grid';
import { Panel } from '../../kit/views/record';
import { Twin } from '../parts/twin';

const column = columnsOf<FunctionRow>();
const milliseconds = (ms: number): string => (ms < 0 ? '–' : `${ms.toFixed(1)} ms`);

export default function EdgeFunctions(): ReactNode {
  const { data, fault } = useServerData<{ functions: FunctionRow[] }>('/admin/functions');
  const { submit, refresh } = useChanger();
  const [tests, setTests] = useState<Record<string, Pick<FunctionTest, 'ok' | 'result'>>>({});

  async function test(id: string): Promise<void> {
    const note = (ok: boolean, result: string): void =>
      setTests((before) => ({ ...before, [id]: { ok, result } }));
    note(true, 'Testing…');
    await callAsUser<FunctionTest>(`/admin/functions/${id}/test`, {
      method: 'POST',
      timeoutMs: HASHING_MS,
    }).then(
      ({ ok, result, ms }) =>
        note(ok, `${ok ? 'Passed' : 'Failed'}: ${result}, in ${milliseconds(ms)}`),
      (error: unknown) => note(false, reasonOf(error)),
    );
    await refresh();
  }

  const columns: Column<FunctionRow>[] = [
    {
      ...column.prose('Name', 'title'),
      cell: ({ id, title, address }) => (
        <>
          <strong className="block font-medium">{title}</strong>
          <span className="block text-xs wrap-anywhere text-soft">
            {shorten(address, 120) || 'No URL: its tile opens the toy page'}
          </span>
          <span
            role="status"
            className={tests[id]?.ok ? 'block text-xs text-safe' : 'block text-xs text-danger'}
          >
            {tests[id]?.result}
          </span>
        </>
      ),
    },
    column.number('Calls', 'calls'),
    column.number('Refused', 'refused'),
    column.number('Errors', 'errors'),
    column.number('Median', ({ medianMs }) => medianMs ?? -1, milliseconds),
    column.number('95th percentile', ({ slowMs }) => slowMs ?? -1, milliseconds),
    column.actions(({ id, title, kind, address }) => (
      <>
        {kind === 'connector' && (
          <FormButton
            label="Set URL"
            about={`of ${title}`}
            title={`Where ${title} leads`}
            initial={{ url: address }}
            fields={[
              {
                name: 'url',
                label: 'Connector URL',
                type: 'long',
                optional: true,
                hint: 'Every visitor can open it. Leave it empty for the toy page.',
              },
            ]}
            onSubmit={(body) => submit(`/admin/connectors/${id}`, { method: 'PUT', body })}
          />
        )}
        <Button aria-label={`Test ${title}`} disabled={!address} onClick={() => void test(id)}>
          Test
        </Button>
      </>
    )),
  ];
  return (
    <>
      <Fault>{fault}</Fault>
      {Object.entries({ Functions: 'function', Connectors: 'connector' }).map(([title, kind]) => (
        <Panel key={kind} flush title={title}>
          <Table
            name={title}
            rows={data?.functions.filter((row) => row.kind === kind) ?? []}
            columns={columns}
          />
        </Panel>
      ))}
      <p className="text-soft">
        Refused is a 4xx answer; an error is a 5xx or none. A connector's calls are its tile's
        launches and its tests, and its times are from the tests.
      </p>
      <Twin>functions list</Twin>
    </>
  );
}

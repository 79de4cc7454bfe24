import { median } from 'd3-array';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { explain } from '../../../src/core/errors';
import { count, shorten } from '../../../src/core/text';
import { size } from '../../../src/core/units';
import { dateTime } from '../../kit/data/dates';
import { saveFile } from '../../kit/save-file';
import { Button } from '../../kit/ui/button';
import { FileButton } from '../../kit/ui/file-button';
import { columnsOf } from '../../kit/views/column';
import { ConfirmButton } from '../../kit/views/confirm';
import { Fault } from '../../kit/views/fault';
import { Table } from '../../kit/views/grid';
import { Panel } from '../../kit/views/record';
import { METRICS, METRIC_IDS, formatOf, roundsOf, type TestRun } from './metrics';
import { readRuns, withImported, writeRuns } from './run-file';
import { keepRuns, savedRuns } from './saved';

const column = columnsOf<TestRun>();

export function SavedList({
  runs,
  onOpen,
}: {
  runs: readonly TestRun[];
  onOpen?: (run: TestRun) => void;
}): ReactNode {
  const [fault, setFault] = useState<string>();
  async function take(file: File): Promise<void> {
    try {
      const imported = await readRuns(file);
      const before = savedRuns.get();
      const all = withImported(before, imported);
      const added = all.length - before.length;
      keepRuns(all);
      setFault(undefined);
      toast.success(`Imported ${count(added, 'run')}`, {
        description:
          added < imported.length && `Here already: ${count(imported.length - added, 'run')}.`,
      });
    } catch (error) {
      setFault(explain(error));
    }
  }
  return (
    <>
      <Fault>{fault}</Fault>
      <Panel
        flush
        title="Saved runs"
        tools={
          <>
            <FileButton label="Import" accept=".json" onFile={(file) => void take(file)} />
            <Button
              disabled={runs.length === 0}
              onClick={() =>
                saveFile('digital-experience.json', writeRuns(runs), 'application/json')
              }
            >
              <Download /> Export
            </Button>
          </>
        }
      >
        <Table
          name="Saved runs"
          rows={runs}
          sort="-Started"
          pageSize={10}
          empty="Save two runs to compare them: with and without a proxy, say, or from two browsers."
          columns={[
            column.text('Name', 'name', (run) => (
              <button
                type="button"
                className="link"
                title={run.name}
                disabled={!onOpen}
                onClick={() => onOpen?.(run)}
              >
                {shorten(run.name, 30)}
              </button>
            )),
            column.date('Started', 'startedAt', dateTime),
            column.number('Rounds', roundsOf),
            column.number('Size', 'bytes', size),
            ...METRIC_IDS.map((id) =>
              column.number(
                METRICS[id].title,
                ({ samples }) => median(samples[id]) ?? 0,
                formatOf(id),
              ),
            ),
            column.actions((run) => (
              <ConfirmButton
                verb="Delete"
                what={run.name}
                onConfirm={() => keepRuns(savedRuns.get().filter(({ name }) => name !== run.name))}
              >
                Only this browser has it, unless you have exported it.
              </ConfirmButton>
            )),
          ]}
        />
      </Panel>
    </>
  );
}

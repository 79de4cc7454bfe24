import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { day } from '../../../kit/data/dates';
import { alignedPercent, compactMoney, wholeMoney } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Panel, Stat } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import {
  REINSURERS,
  RETENTION,
  costOf,
  layers,
  lossTo,
  placedOf,
  recoveryOf,
  sign,
  type Layer,
} from '../data/treaties';
import { Folder } from '../parts/folder';
import { TOP, Tower } from '../parts/tower';

const column = columnsOf<Layer>();

export default function Reinsurance(): ReactNode {
  const program = layers.use();
  const [millions, setMillions] = useView('event', 55);
  const loss = millions * 1e6;
  const ceded = sum(program, (layer) => recoveryOf(layer, loss));
  return (
    <Folder
      title="Catastrophe excess of loss"
      info={{
        'Treaty year': day().slice(0, 4),
        Basis: 'Per occurrence',
        Retention: compactMoney(RETENTION),
        Limit: compactMoney(sum(program, ({ limit }) => limit)),
        'Ceded premium': wholeMoney(sum(program, costOf)),
      }}
      actions={
        <FormButton
          label="Sign Line"
          tone="primary"
          title="A reinsurer’s line"
          initial={{ layer: '', reinsurer: '', line: 10 }}
          fields={[
            { name: 'layer', label: 'Layer', options: program.map(({ id }) => id) },
            { name: 'reinsurer', label: 'Reinsurer', options: REINSURERS },
            {
              name: 'line',
              label: 'Share, in percent',
              type: 'number',
              max: 100,
              whole: true,
              hint: 'Zero takes the reinsurer off the layer.',
            },
          ]}
          onSubmit={({ layer, reinsurer, line }) => sign(layer, reinsurer, line)}
        />
      }
    >
      <div className="grid grid-cols-1 gap-2.5 xl:grid-cols-2">
        <Panel title="Program tower">
          <Tower layers={program} loss={loss} />
        </Panel>
        <div className="grid grid-cols-1 gap-2.5">
          <Panel title="Test an event">
            <label className="grid gap-1 text-soft">
              Gross loss, in millions
              <input
                type="range"
                min={0}
                max={TOP / 1e6}
                className="accent-accent"
                value={millions}
                onChange={({ target }) => setMillions(target.valueAsNumber)}
              />
            </label>
            <div className="mt-3 grid grid-cols-3 gap-2">
              <Stat label="Gross" value={compactMoney(loss)} />
              <Stat label="Ceded" value={compactMoney(ceded)} />
              <Stat label="Net retained" value={compactMoney(loss - ceded)} />
            </div>
          </Panel>
          <Panel flush title="Layers">
            <Table
              name="Layers"
              rows={program.toReversed()}
              columns={[
                column.text('Layer', 'id'),
                column.text(
                  'Cover',
                  ({ limit, attaches }) => `${compactMoney(limit)} xs ${compactMoney(attaches)}`,
                ),
                column.number('Placed', placedOf, alignedPercent),
                column.number('Rate on line', 'rateOnLine', alignedPercent),
                column.sum('Premium', costOf, wholeMoney),
                column.sum('Recovery', (layer) => recoveryOf(layer, loss), wholeMoney),
              ]}
            />
          </Panel>
          <Panel title="Recoverable by reinsurer">
            <Bars
              label="Recoverable by reinsurer"
              format={compactMoney}
              totals={REINSURERS.map((label) => ({
                label,
                value: sum(
                  program,
                  (layer) => (lossTo(layer, loss) * (layer.lines[label] ?? 0)) / 100,
                ),
              }))}
            />
          </Panel>
        </div>
      </div>
    </Folder>
  );
}

import type { ReactNode } from 'react';
import { dateTime } from '../../../kit/data/dates';
import { totalsBy } from '../../../kit/data/numbers';
import { toggled } from '../../../kit/state/visitor';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListTools } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import { SwitchRow } from '../../../kit/views/switch-row';
import {
  BROKE_GLASS,
  OVERRODE,
  WATCHED,
  accesses,
  restricted,
  unlocked,
  type Access,
} from '../data/audit';
import { fullName, nameOf, patientOf, type Patient } from '../data/patients';
import { Activity } from '../parts/activity';
import { PatientLink } from '../parts/patient-link';

const column = columnsOf<Access>();
const columns = [
  column.date('When', 'at', dateTime),
  column.text('User', 'user'),
  column.text('Action', 'action', ({ action }) =>
    [BROKE_GLASS, OVERRODE].includes(action) ? <Badge tone="danger">{action}</Badge> : action,
  ),
  column.text(
    'Patient',
    (access) => nameOf(patientOf(access)),
    (access) => <PatientLink patient={patientOf(access)} />,
  ),
  column.prose('Detail', 'detail'),
  column.text('Workstation', 'workstation'),
];

/** Restricting a chart again takes back any access that was gained to it. */
function toggle({ id }: Patient): void {
  restricted.set(toggled(restricted.get(), id));
  unlocked.set(unlocked.get().filter((each) => each !== id));
}

export default function Admin(): ReactNode {
  const [all, closed] = [accesses.use(), restricted.use()];
  const list = useList('Access audit', all, {
    columns,
    pageSize: 18,
    filters: { Action: ({ action }) => action, User: ({ user }) => user },
  });
  return (
    <Activity
      title="Privacy and Access Audit"
      className="grid grid-cols-1 xl:grid-cols-[minmax(0,1fr)_22rem]"
    >
      <div>
        <ListTools list={list}>
          <ExportButton list={list} />
        </ListTools>
        <Grid list={list} />
      </div>
      <div className="grid grid-cols-1 content-start gap-2 border-s bg-well p-2">
        <Panel title="Break-the-glass">
          <p className="text-soft">
            A restricted chart opens only for a stated reason, which is recorded here.
          </p>
          {WATCHED.map(({ patient, why }) => (
            <SwitchRow
              key={patient.id}
              label={`Restrict ${fullName(patient)}`}
              hint={why}
              checked={closed.includes(patient.id)}
              onChange={() => toggle(patient)}
            />
          ))}
        </Panel>
        <Panel title="Events by user">
          <Bars
            label="Events by user"
            totals={totalsBy(all, ({ user }) => user.replace(/,.*/, ''))}
          />
        </Panel>
      </div>
    </Activity>
  );
}

import type { ReactNode } from 'react';
import { percent, share, totalsBy } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { useOwnValue } from '../../../kit/sensitive/own-values';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListTools } from '../../../kit/views/list-tools';
import { Panel, Tabs } from '../../../kit/views/record';
import { Bars, Gauge } from '../../../kit/views/small-charts';
import { useIsLocked } from '../data/audit';
import { nameOf, patientOf, type Patient } from '../data/patients';
import { problems } from '../data/problems';
import { REGISTRIES } from '../data/registries';
import { latestVitals, readings, readingsOf } from '../data/vitals';
import { Activity } from '../parts/activity';
import { ageAndSex } from '../parts/identifiers';
import { PatientLink } from '../parts/patient-link';

const column = columnsOf<Patient & { value: number; met: boolean }>();

export default function Reports(): ReactNode {
  const [title, setTitle] = useView('registry', nth(REGISTRIES, 0).title);
  const { code, goal, unit, valueOf, isMet } =
    REGISTRIES.find((each) => each.title === title) ?? nth(REGISTRIES, 0);
  const [added, own, isLocked] = [readings.use(), useOwnValue(), useIsLocked()];
  const members = problems
    .use()
    .filter((problem) => problem.code === code && !problem.resolved)
    .map(patientOf)
    .filter((patient) => !isLocked(patient))
    .flatMap((patient) => {
      const value = valueOf(patient, latestVitals(readingsOf(patient, added)));
      return value === undefined ? [] : { ...patient, value, met: isMet(value) };
    });
  const met = members.filter((member) => member.met).length;
  const list = useList('Registry', members, {
    sort: '-Latest',
    pageSize: 12,
    filters: { Goal: (member) => (member.met ? 'Met' : 'Not met') },
    columns: [
      column.text('Patient', nameOf, (patient) => <PatientLink patient={patient} />),
      column.text('MRN', ({ id }) => own('recordNumber', id)),
      column.text('Age/Sex', ageAndSex),
      column.text('Clinician', ({ condition }) => condition.clinician),
      column.text('Coverage', 'payer'),
      column.text('Phone', 'phone'),
      column.number('Latest', 'value', (value) => `${value} ${unit}`),
      column.status('Goal', (member) => (member.met ? 'Met' : 'Not met'), {
        Met: 'safe',
        'Not met': 'danger',
      }),
    ],
  });
  return (
    <Activity
      title="Quality Reports"
      tools={<p className="text-soft">Restricted charts are left out</p>}
      className="grid grid-cols-1 lg:grid-cols-[14rem_minmax(0,1fr)]"
    >
      <Tabs
        label="Measures"
        className="folders border-e bg-well"
        options={REGISTRIES.map((each) => each.title)}
        value={title}
        onChange={setTitle}
      />
      <div className="pb-12">
        <div className="grid grid-cols-1 gap-3 px-3 pt-3 md:grid-cols-3">
          <Panel title={goal}>
            <Gauge
              label="Share at goal"
              value={met}
              total={members.length}
              reading={percent(share(met, members.length))}
            >
              {met} of {members.length} at goal
            </Gauge>
          </Panel>
          <Panel title="Members by payer">
            <Bars label="Members by payer" totals={totalsBy(members, ({ payer }) => payer)} />
          </Panel>
          <Panel title="Care gaps by clinician">
            <Bars
              label="Care gaps by clinician"
              totals={totalsBy(
                members,
                ({ condition }) => condition.clinician.replace(/,.*/, ''),
                (member) => Number(!member.met),
              )}
            />
          </Panel>
        </div>
        <ListTools list={list}>
          <ExportButton list={list} />
        </ListTools>
        <Grid list={list} />
      </div>
    </Activity>
  );
}

import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { day, numericDate } from '../../../kit/data/dates';
import { Badge } from '../../../kit/ui/badge';
import { Button, IconButton } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Grid, Table } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ListTools } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import { inChart } from '../data/patients';
import { DIAGNOSES, problems, type Problem } from '../data/problems';
import { Activity } from '../parts/activity';
import { usePatient } from '../parts/paths';

const past = columnsOf<Problem>();
const pastColumns = [
  past.text('Problem', 'name'),
  past.text('ICD-10', 'code'),
  past.date('Noted', 'noted', numericDate),
  past.date('Resolved', 'resolved', numericDate),
  past.actions(({ id, name }) => (
    <Button aria-label={`Reopen ${name}`} onClick={() => problems.update(id, { resolved: '' })}>
      Reopen
    </Button>
  )),
];
const diagnosis = columnsOf<(typeof DIAGNOSES)[number]>();

function ActiveProblem({
  problem: { id, name, code, noted, overview },
}: {
  problem: Problem;
}): ReactNode {
  return (
    <li className="grid grid-cols-1 gap-1 px-3 py-2.5">
      <div className="flex flex-wrap items-center gap-2">
        <strong className="text-base">{name}</strong> <Badge tone="info">{code}</Badge>
        <span className="me-auto text-soft">Noted {numericDate(noted)}</span>
        <FormButton
          label="Overview"
          about={name}
          title={`Overview of ${name} (${id})`}
          initial={{ overview }}
          fields={[{ name: 'overview', label: 'Summary', type: 'long', optional: true }]}
          onSubmit={(values) => problems.update(id, values)}
        />
        <Button
          aria-label={`Resolve ${name}`}
          onClick={() => problems.update(id, { resolved: day() })}
        >
          Resolve
        </Button>
      </div>
      <p className="whitespace-pre-wrap">{overview}</p>
    </li>
  );
}

export default function ProblemList(): ReactNode {
  const patient = usePatient();
  const listed = inChart(problems.use(), patient);
  const active = listed.filter(({ resolved }) => !resolved);
  const others = useList(
    'Diagnoses',
    DIAGNOSES.filter(({ code }) => !listed.some((problem) => problem.code === code)),
    {
      pageSize: 15,
      columns: [
        diagnosis.prose('Diagnosis', 'name'),
        diagnosis.text('Code', 'code'),
        diagnosis.actions(
          ({ code, name }) => (
            <IconButton
              label={`Add ${name}`}
              onClick={() =>
                problems.add({
                  patientId: patient.id,
                  code,
                  name,
                  noted: day(),
                  resolved: '',
                  overview: '',
                })
              }
            >
              <Plus />
            </IconButton>
          ),
          'Add',
        ),
      ],
    },
  );
  return (
    <Activity
      title="Problems and History"
      className="grid grid-cols-1 xl:grid-cols-[minmax(0,1fr)_clamp(22rem,28vw,26rem)]"
    >
      <div className="grid grid-cols-1 content-start gap-3 p-3">
        <Panel flush title={`Active (${active.length})`}>
          <ul aria-label="Active problems" className="divide-y">
            {active.map((problem) => (
              <ActiveProblem key={problem.id} problem={problem} />
            ))}
          </ul>
        </Panel>
        <Panel flush title="Past medical history">
          <Table
            name="Resolved problems"
            rows={listed.filter(({ resolved }) => resolved)}
            columns={pastColumns}
            sort="-Resolved"
          />
        </Panel>
      </div>
      <div className="border-s pb-12">
        <ListTools list={others} />
        <Grid list={others} />
      </div>
    </Activity>
  );
}

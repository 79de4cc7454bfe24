import { mean } from 'd3-array';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { decimal } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { toggled } from '../../../kit/state/visitor';
import { Badge } from '../../../kit/ui/badge';
import { Board } from '../../../kit/views/board';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { ListFilters, ListSearch } from '../../../kit/views/list-tools';
import { Facts, Panel } from '../../../kit/views/record';
import { Sheet } from '../../../kit/views/sheet';
import { MATERIALS, STAGES, applicants, moveApplicant, type Applicant } from '../data/applicants';
import { termName } from '../data/university';
import { Heading } from '../parts/page';

const column = columnsOf<Applicant>();
const columns = [
  column.text('Name', 'name'),
  column.text('School', 'school'),
  column.text('Home', 'home'),
  column.text('Major', 'major'),
];

function ApplicationFile({
  applicant: { id, name, school, home, major, round, gpa, received, stage },
  onClose,
}: {
  applicant: Applicant;
  onClose: () => void;
}): ReactNode {
  return (
    <Sheet title={`Application of ${name}`} onClose={onClose}>
      <Facts
        of={{
          School: school,
          Home: home,
          'Intended major': major,
          Round: round,
          'High school GPA': decimal(gpa),
          Stage: stage,
        }}
      />
      <Panel title="Materials received">
        {MATERIALS.map((each) => (
          <label key={each} className="flex items-center gap-2 py-1">
            <input
              type="checkbox"
              className="size-4 accent-accent"
              disabled={stage !== 'Applied'}
              checked={received.includes(each)}
              onChange={() => applicants.update(id, { received: toggled(received, each) })}
            />{' '}
            {each}
          </label>
        ))}
      </Panel>
    </Sheet>
  );
}

export default function Admissions(): ReactNode {
  const all = applicants.use();
  const list = useList('Applicants', all, {
    columns,
    filters: { Round: ({ round }) => round, Major: ({ major }) => major },
  });
  const [openId, setOpenId] = useView('file', '');
  const open = all.find(({ id }) => id === openId);
  return (
    <>
      <Heading title="Admissions" note={`Entering ${termName(1)}`}>
        <ListSearch list={list} />
        <ListFilters list={list} />
      </Heading>
      <Board
        label="Applications"
        rows={list.rows}
        lanes={STAGES}
        laneOf={({ stage }) => stage}
        nameOf={({ name }) => name}
        summary={(rows) => (
          <span className="text-xs text-soft">
            Average GPA {mean(rows, ({ gpa }) => gpa)?.toFixed(2) ?? '–'}
          </span>
        )}
        onMove={(applicant, stage) => {
          const refusal = moveApplicant(applicant, stage);
          if (refusal) toast.error(refusal);
        }}
        card={({ id, name, school, home, major, round, gpa, received }) => (
          <>
            <p className="flex justify-between gap-2">
              <button type="button" className="link font-bold" onClick={() => setOpenId(id)}>
                {name}
              </button>
              <strong className="shrink-0">{decimal(gpa)}</strong>
            </p>
            <p className="text-[13px]">{major}</p>
            <p className="mb-1.5 text-xs text-soft">
              {school} · {home}
            </p>
            {received.length < MATERIALS.length ? (
              <Badge tone="caution">
                {received.length} of {MATERIALS.length} materials
              </Badge>
            ) : (
              <Badge tone={round === 'Regular' ? 'plain' : 'info'}>{round}</Badge>
            )}
          </>
        )}
      />
      {open && <ApplicationFile applicant={open} onClose={() => setOpenId('')} />}
    </>
  );
}

import { ArrowLeft, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { slot } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { findPatient } from '../data/patients';
import { amendmentKey, amendments, recordsOf, shortDate, shortTime } from '../data/records';
import { Activity, Missing } from '../parts/activity';
import { chartPath } from '../parts/paths';
import { ResultsTable } from '../parts/results-table';

const MOST_CHARACTERS = 10_000;
const NO_DRAFT = { of: '', text: '' };
const draft = slot('view', 'healthcare.draft', NO_DRAFT);

function Section({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h2 className="mb-1 font-bold text-accent">{heading}</h2>
      {children}
    </section>
  );
}

function Amendment({ of, text }: typeof NO_DRAFT): ReactNode {
  return (
    <form
      className="grid gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        amendments.set({ ...amendments.get(), [of]: text.trim() });
        draft.set(NO_DRAFT);
      }}
    >
      <textarea
        aria-label="Assessment"
        rows={4}
        maxLength={MOST_CHARACTERS}
        value={text}
        onChange={({ target }) => draft.set({ of, text: target.value })}
      />
      <div className="flex gap-2">
        <Button type="submit" tone="primary" disabled={!text.trim()}>
          Save
        </Button>
        <Button onClick={() => draft.set(NO_DRAFT)}>Cancel</Button>
      </div>
    </form>
  );
}

export default function PatientRecord(): ReactNode {
  const { patientId, recordId } = useParams();
  const [amended, editing] = [amendments.use(), draft.use()];
  const patient = findPatient(patientId);
  const record = patient && recordsOf(patient, amended).find(({ id }) => id === recordId);
  if (!patient || !record) return <Missing what={patient ? 'Record' : 'Patient'} />;

  const key = amendmentKey(patient, record);
  const tools = (
    <>
      <Link
        to={chartPath(patient)}
        className="me-2 flex items-center gap-1 font-semibold text-accent hover:underline"
      >
        <ArrowLeft className="size-4" /> Chart Review
      </Link>
      <Button
        disabled={editing.of === key}
        onClick={() => draft.set({ of: key, text: record.assessment })}
      >
        <Pencil /> Edit
      </Button>
    </>
  );
  return (
    <Activity title={record.title} tools={tools}>
      <p className="border-b bg-well px-3 py-1.5 text-sm text-soft">
        {record.kind} · {shortDate(record.date)} {shortTime(record.date)} · {record.author} ·{' '}
        <strong className={record.status === 'Amended' ? 'text-caution' : ''}>
          {record.status}
        </strong>
      </p>
      <article className="grid max-w-4xl grid-cols-1 gap-4 p-4 text-base leading-normal">
        {record.vitals && (
          <dl className="flex flex-wrap divide-x border">
            {record.vitals.map(([name, value]) => (
              <div key={name} className="flex-1 px-3 py-1.5 whitespace-nowrap">
                <dt className="text-sm text-soft">{name}</dt>
                <dd className="text-lg font-semibold">{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {record.results.length > 0 && <ResultsTable results={record.results} />}
        {record.sections.map(([heading, text]) => (
          <Section key={heading} heading={heading}>
            <p>{text}</p>
          </Section>
        ))}
        <Section heading={record.kind === 'Encounter' ? 'Assessment and plan' : 'Impression'}>
          {editing.of === key ? (
            <Amendment {...editing} />
          ) : (
            <p className="whitespace-pre-wrap">{record.assessment}</p>
          )}
        </Section>
      </article>
    </Activity>
  );
}

import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { audit } from '../data/audit';
import { amendments, recordKey, useRecords } from '../data/records';
import { Activity, Missing } from '../parts/activity';
import { usePatient } from '../parts/paths';
import { Byline, RecordBody } from '../parts/record-body';

const MOST_CHARACTERS = 10_000;

export default function PatientRecord(): ReactNode {
  const { recordId } = useParams();
  const patient = usePatient();
  const record = useRecords(patient).find(({ id }) => id === recordId);
  const [draft, setDraft] = useView<string | null>('amendment', null);
  if (!record) return <Missing what="Record" />;

  const editor = draft !== null && (
    <form
      className="grid gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        amendments.set({ ...amendments.get(), [recordKey(patient, record)]: draft.trim() });
        audit(patient, 'Amended a record', record.title);
        setDraft(null);
      }}
    >
      <textarea
        aria-label="Assessment"
        className="control"
        rows={4}
        maxLength={MOST_CHARACTERS}
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
      />
      <div className="flex gap-2">
        <Button type="submit" tone="primary" disabled={!draft.trim()}>
          Save
        </Button>
        <Button onClick={() => setDraft(null)}>Cancel</Button>
      </div>
    </form>
  );
  return (
    <Activity
      title={record.title}
      tools={
        <Button disabled={draft !== null} onClick={() => setDraft(record.assessment)}>
          <Pencil /> Edit
        </Button>
      }
    >
      <div className="border-b bg-well px-3 py-1.5">
        <Byline record={record} />
      </div>
      <article className="max-w-4xl p-4 text-base">
        <RecordBody record={record} editor={editor} />
      </article>
    </Activity>
  );
}

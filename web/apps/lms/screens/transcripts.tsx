import type { ReactNode } from 'react';
import { now } from '../../../kit/data/dates';
import { decimal } from '../../../kit/data/numbers';
import { PrintButton } from '../../../kit/ui/print-button';
import { FormButton } from '../../../kit/views/form';
import { Facts, Panel, Stat } from '../../../kit/views/record';
import { Timeline } from '../../../kit/views/timeline';
import { students } from '../data/students';
import { WITHDRAWN, gradeChanges, orders, totalsOf, useTerms } from '../data/transcript';
import { SCHEME } from '../data/university';
import { Heading, StudentChoice, WithSidebar } from '../parts/page';
import { useStudent } from '../parts/place';
import { TranscriptDocument } from '../parts/transcript-document';

export default function Transcripts(): ReactNode {
  const everyone = students.use();
  const student = useStudent(everyone);
  const { id, name, hold } = student;
  const terms = useTerms()(student);
  const totals = totalsOf(terms);
  const changes = gradeChanges.use().filter(({ studentId }) => studentId === id);
  const sent = orders.use().filter(({ studentId }) => studentId === id);
  return (
    <WithSidebar
      side={
        <>
          <Heading title="Transcripts" />
          <div className="grid gap-2">
            <StudentChoice student={student} among={everyone} />
            <FormButton
              label="Send Official Copy"
              tone="primary"
              title={`Release the transcript of ${name}`}
              submit="Release"
              initial={{ recipient: '', consent: false }}
              fields={[
                { name: 'recipient', label: 'Recipient' },
                {
                  name: 'consent',
                  label: 'The student’s written consent is on file',
                  type: 'checkbox',
                },
              ]}
              onSubmit={({ recipient, consent }) => {
                if (hold)
                  return `The ${hold.toLowerCase()} hold on this record must be cleared first.`;
                if (!consent) return 'FERPA needs the student’s written consent.';
                return void orders.add({ studentId: id, recipient, at: now() });
              }}
            />
            <FormButton
              label="Change a Grade"
              disabled={terms.length === 0}
              title={`Change of grade for ${name}`}
              initial={{ code: '', grade: '', reason: '' }}
              fields={[
                {
                  name: 'code',
                  label: 'Course',
                  options: terms
                    .flatMap(({ lines }) => lines)
                    .map(({ code, title, grade }) => [code, `${code} ${title} (${grade})`]),
                },
                {
                  name: 'grade',
                  label: 'New grade',
                  options: [...SCHEME.map(([letter]) => letter), WITHDRAWN],
                },
                { name: 'reason', label: 'Reason' },
              ]}
              onSubmit={(values) => void gradeChanges.add({ ...values, studentId: id })}
            />
            <PrintButton />
          </div>
          <Stat label="Cumulative GPA" value={decimal(totals.gpa)} />
          <Facts
            layout="rows"
            className="*:grid-cols-2!"
            of={{
              'Credits attempted': totals.attempted,
              'Credits earned': totals.earned,
              'Quality points': decimal(totals.points),
              Hold: hold || 'None',
            }}
          />
          {changes.length > 0 && (
            <Panel title="Grade Changes">
              {changes.map((change) => (
                <p key={change.id}>
                  <strong>
                    {change.code} to {change.grade}:
                  </strong>{' '}
                  {change.reason}
                </p>
              ))}
            </Panel>
          )}
          <Panel title="Disclosure Log">
            <Timeline
              label="Disclosures"
              empty="No copy has been released."
              moments={sent.map(({ at, recipient }) => ({ at, title: recipient }))}
            />
          </Panel>
        </>
      }
    >
      <TranscriptDocument student={student} terms={terms} />
    </WithSidebar>
  );
}

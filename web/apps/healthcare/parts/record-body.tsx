import type { ReactNode } from 'react';
import { numericDate, time } from '../../../kit/data/dates';
import type { ChartRecord } from '../data/chart-record';
import { Section } from './activity';
import { VitalsList } from './flagged';
import { ResultsTable } from './results-table';

export function Byline({
  record: { kind, date, author, status },
}: {
  record: ChartRecord;
}): ReactNode {
  return (
    <p className="text-soft">
      {kind} · {numericDate(date)} {time(date)} · {author} ·{' '}
      <strong className={status === 'Amended' ? 'text-caution' : undefined}>{status}</strong>
    </p>
  );
}

/** `editor` takes the place of the assessment while it is being amended. */
export function RecordBody({
  record,
  editor,
}: {
  record: ChartRecord;
  editor?: ReactNode;
}): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-3 leading-normal">
      {record.vitals && (
        <VitalsList
          vitals={record.vitals}
          className="flex flex-wrap divide-x border whitespace-nowrap *:flex-1 *:px-2 *:py-1 [&_dd]:font-semibold"
        />
      )}
      {record.results.length > 0 && <ResultsTable results={record.results} />}
      {record.sections.map(([heading, text]) => (
        <Section key={heading} heading={heading}>
          <p className="whitespace-pre-wrap">{text}</p>
        </Section>
      ))}
      <Section heading={record.kind === 'Encounter' ? 'Assessment and plan' : 'Impression'}>
        {editor || <p className="whitespace-pre-wrap">{record.assessment}</p>}
      </Section>
      {record.signature !== undefined && (
        <p className="text-soft italic">
          Electronically signed by {record.author}. {record.signature}
        </p>
      )}
    </div>
  );
}

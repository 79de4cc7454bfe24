import type { ReactNode } from 'react';
import { date, day } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import type { Field } from '../../../kit/views/fields';
import { Form } from '../../../kit/views/form';
import { Inbox, Preview } from '../../../kit/views/inbox';
import { useList } from '../../../kit/views/list';
import { Facts } from '../../../kit/views/record';
import {
  CASE_STATES,
  CAUSALITIES,
  CRITERIA,
  TERMS,
  UNASSESSED,
  isRunning,
  safetyCases,
  type SafetyCase,
} from '../data/safety';
import { useInStudy } from '../data/scope';
import { reached, subjects } from '../data/subjects';
import { trials } from '../data/trials';
import { ChangeHistory } from '../parts/change-history';
import { Lifecycle, Masthead } from '../parts/page';
import { ClockBadge, ReportingClock } from '../parts/reporting-clock';
import { SignedButton, signed } from '../parts/signed';

const column = columnsOf<SafetyCase>();
const COLUMNS = [
  column.text('Case', 'id'),
  column.text('Term', 'term'),
  column.text('Subject', 'subjectId'),
  column.text('Study', 'trialId'),
];
const TERM = { name: 'term', label: 'Preferred term', options: Object.keys(TERMS) } as const;
const AWARE = { name: 'aware', label: 'Awareness date (day 0)', type: 'date' } as const;
const ASSESSMENT: Field<SafetyCase>[] = [
  ...CRITERIA.map(([name, label]) => ({ name, label, type: 'checkbox' as const })),
  TERM,
  { name: 'causality', label: 'Causality', options: CAUSALITIES },
  { name: 'expectedness', label: 'Expectedness', options: ['Expected', 'Unexpected'] },
];

function CaseFile({ report }: { report: SafetyCase }): ReactNode {
  const { id, state, version } = report;
  const record = `Case ${id}`;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-lg font-medium">
          {id} v{version}.0 · {report.term}
        </h2>
        {state === 'Medical review' && (
          <SignedButton
            label="Submit report"
            title={`Submit ${id}`}
            record={record}
            fields={[]}
            initial={{}}
            implies={[{ field: 'State', before: state, after: 'Submitted' }]}
            onSign={() => safetyCases.update(id, { state: 'Submitted' })}
          />
        )}
      </div>
      <Lifecycle states={CASE_STATES} current={state} />
      <Facts
        className="grid-cols-2! xl:grid-cols-[1fr_1fr_1fr_2fr]!"
        of={{
          'Study and subject': `${report.trialId} · ${report.subjectId}`,
          'Suspect product': `${trials.find(report.trialId)?.drug} (blinded)`,
          'Awareness (day 0)': date(report.aware),
          'As reported': report.verbatim,
        }}
      />
      <div className="signed-form">
        <Form
          {...signed({
            title: `Assessment of ${id}`,
            record,
            meaning: 'Review',
            submit: 'Sign assessment',
            fields: ASSESSMENT,
            initial: report,
            implies: [{ field: 'State', before: state, after: 'Medical review' }],
            // Reassessing a submitted case opens a follow-up version.
            onSign: (values) =>
              safetyCases.update(id, {
                ...values,
                state: 'Medical review',
                version: version + Number(state === 'Submitted'),
              }),
            children: (values) => (
              <>
                <ReportingClock report={values} />
                <p className="caption -order-1">Seriousness criteria</p>
                <p className="text-soft">
                  Coded as{' '}
                  <strong className="font-medium text-ink">
                    {TERMS[values.term]} › {values.term}
                  </strong>
                </p>
              </>
            ),
          })}
        />
      </div>
      <ChangeHistory record={record} />
    </>
  );
}

export default function AdverseEvents(): ReactNode {
  const reports = useInStudy(safetyCases.use());
  const list = useList('Cases', reports, { columns: COLUMNS });
  const [, open] = useView('Cases open', '');
  const treated = useInStudy(subjects.use())
    .filter((subject) => reached(subject) >= 3)
    .map(({ id }) => id)
    .toSorted();
  return (
    <>
      <Masthead note={`${reports.filter(isRunning).length} on the clock`}>
        <SignedButton
          creates
          tone="primary"
          label="New case"
          title="Case intake"
          meaning="Authorship"
          record={() => `Case ${nth(safetyCases.all(), 0).id}`}
          initial={{ subjectId: '', term: '', verbatim: '', aware: day() }}
          fields={[
            { name: 'subjectId', label: 'Subject', options: treated },
            AWARE,
            { name: 'verbatim', label: 'Event as reported' },
            { ...TERM, label: 'Coded term' },
          ]}
          onSign={(values) => {
            const subject = subjects.find(values.subjectId);
            if (!subject) return 'Choose a subject.';
            if (values.aware > day()) return 'The awareness date cannot be in the future.';
            if (values.aware < subject.randomized)
              return `The subject was not randomized until ${date(subject.randomized)}.`;
            open(safetyCases.add({ ...UNASSESSED, ...values, trialId: subject.trialId }).id);
          }}
        />
      </Masthead>
      <div className="panel">
        <Inbox
          list={list}
          preview={(report) => (
            <Preview
              from={report.id}
              aside={<ClockBadge report={report} />}
              subject={report.term}
              text={`${report.trialId} · Subject ${report.subjectId}`}
            />
          )}
        >
          {(report) => <CaseFile report={report} />}
        </Inbox>
      </div>
    </>
  );
}

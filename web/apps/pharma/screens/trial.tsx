import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { date, plusDays } from '../../../kit/data/dates';
import { Facts, Panel } from '../../../kit/views/record';
import { VISITS, randomizedIn, statusOf } from '../data/subjects';
import { STUDY_STATES, studyDocuments, trials, type StudyDocument } from '../data/trials';
import { Lifecycle, Split, State } from '../parts/page';
import { SignedButton } from '../parts/signed';
import { StudyPage, type StudyProps } from '../parts/study';

const ASSESSMENTS: [name: string, every: number][] = [
  ['Vital signs and adverse events', 1],
  ['Safety laboratory panel', 1],
  ['Efficacy assessment', 2],
  ['12-lead ECG', 3],
  ['Pharmacokinetic sample', 4],
];

function Approval({ document: { id, title, version } }: { document: StudyDocument }): ReactNode {
  const next = `${Math.floor(Number(version)) + 1}.0`;
  return (
    <SignedButton
      label="Approve"
      about={title}
      title={`Approve ${id}`}
      record={`Document ${id}`}
      fields={[]}
      initial={{}}
      implies={[
        { field: 'State', before: 'In review', after: 'Approved' },
        { field: 'Version', before: version, after: next },
      ]}
      onSign={() => studyDocuments.update(id, { state: 'Approved', version: next })}
    />
  );
}

function Protocol({ trial, cohort }: StudyProps): ReactNode {
  const { id, version, target, state } = trial;
  const filed = studyDocuments.use().filter(({ trialId }) => trialId === id);
  return (
    <Split
      side={
        <>
          <Panel
            title="Study lifecycle"
            tools={
              <SignedButton
                label="Amend"
                title={`Amend ${id}`}
                record={`Study ${id}`}
                initial={{ target, state }}
                fields={[
                  { name: 'state', label: 'State', options: STUDY_STATES },
                  {
                    name: 'target',
                    label: 'Enrollment target',
                    type: 'number',
                    whole: true,
                    min: 1,
                    max: 5000,
                  },
                ]}
                onSign={(values) => {
                  if (values.target !== target && values.target < randomizedIn(cohort))
                    return `${randomizedIn(cohort)} subjects are already randomized.`;
                  if (
                    STUDY_STATES.indexOf(values.state) > 2 &&
                    cohort.some((subject) => statusOf(subject) === 'On treatment')
                  )
                    return 'The database cannot be locked while subjects are on treatment.';
                  trials.update(id, {
                    ...values,
                    version: version + Number(values.target !== target),
                  });
                }}
              />
            }
          >
            <div className="text-[11px] [&_svg]:hidden">
              <Lifecycle states={STUDY_STATES} current={state} />
            </div>
          </Panel>
          <Panel flush title="Trial master file">
            <ul className="divide-y">
              {filed.map((each) => (
                <li key={each.id} className="flex items-center gap-2.5 px-3 py-2.5">
                  <FileText className="size-5 shrink-0 text-soft" />
                  <div className="min-w-0 flex-1">
                    <p className="font-medium">{each.title}</p>
                    <p className="text-xs text-soft">
                      {each.id} v{each.version}
                      <br />
                      {each.zone}
                    </p>
                  </div>
                  {each.state === 'Approved' ? (
                    <State of={each.state} />
                  ) : (
                    <Approval document={each} />
                  )}
                </li>
              ))}
            </ul>
          </Panel>
        </>
      }
    >
      <article className="panel grid grid-cols-1 gap-4 p-4 md:py-6 roomy:px-8">
        <p className="caption flex flex-wrap justify-between gap-2 border-b pb-2">
          <span>Clinical study protocol PRT-{id}</span>
          <span>Version {version}.0 · Confidential</span>
        </p>
        <h2 className="text-xl leading-snug font-light">
          A Phase {trial.phase}, randomized, double-blind, placebo-controlled study of {trial.drug}{' '}
          in adults with {trial.indication}
        </h2>
        <h3 className="font-semibold">1. Synopsis</h3>
        <Facts
          layout="rows"
          of={{
            'Primary endpoint': trial.endpoint,
            Design: 'Parallel groups, allocated 1:1, treated for 32 weeks',
            'Sample size': `${target} subjects, of whom ${randomizedIn(cohort)} are randomized`,
            'Enrollment period': `${date(trial.opened)} to ${date(plusDays(trial.opened, trial.span))}`,
            'Key inclusion criteria':
              'Aged 18 to 75, diagnosed at least six months before screening',
            'Key exclusion criteria':
              'Pregnancy, active infection, or ALT above three times the upper limit',
          }}
        />
        <h3 className="font-semibold">2. Schedule of assessments</h3>
        <div
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and holds nothing else that takes the focus
          tabIndex={0}
          className="matrix border border-t-0"
        >
          <table aria-label="Schedule of assessments">
            <thead>
              <tr>
                <th scope="col">Assessment</th>
                {VISITS.map((visit) => (
                  <th key={visit.name} scope="col" className="text-xs">
                    {visit.name}
                    <small>±{visit.window} d</small>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {ASSESSMENTS.map(([name, every]) => (
                <tr key={name}>
                  <td>{name}</td>
                  {VISITS.map((visit, index) => (
                    <td key={visit.name}>
                      {(index === 0 || (VISITS.length - 1 - index) % every === 0) && 'X'}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </article>
    </Split>
  );
}

export default function TrialProtocol(): ReactNode {
  return <StudyPage body={Protocol} />;
}

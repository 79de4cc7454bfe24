import type { ReactNode } from 'react';
import { day } from '../../../kit/data/dates';
import { people } from '../../../kit/data/people';
import { nationalId } from '../../../kit/data/secrets';
import { nth, seeded } from '../../../kit/data/seeded';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { STORY_SUBJECT, statusOf, subjects, type Subject } from '../data/subjects';
import { sites, type Trial } from '../data/trials';
import { SignedButton } from './signed';

export function SubjectIdentity({ subject: { id, randomized } }: { subject: Subject }): ReactNode {
  const dice = seeded(id);
  const { name, phone } = nth(people(dice, 1), 0);
  // The two arms' names are of one length, so that the mask does not break the blind.
  const allocation = `${dice.pick(['Treated', 'Placebo'])} arm, kit ${dice.digits(5)}`;
  return (
    <SensitiveRecord
      record={{
        title: `Subject ${id} identity and unblinding`,
        fileName: `subject-${id}.csv`,
        fields: [
          { label: 'Subject name', value: id === STORY_SUBJECT ? 'Marguerite Oduya' : name },
          {
            label: 'Date of birth',
            value: `${dice.between(1952, 1996)}-0${dice.between(1, 9)}-${dice.between(10, 28)}`,
            secret: true,
          },
          {
            label: 'Social Security number',
            value: nationalId(dice),
            kind: 'nationalId',
            secret: true,
          },
          {
            label: 'Medical record number',
            value: `MRN-${dice.digits(8)}`,
            kind: 'recordNumber',
            secret: true,
          },
          { label: 'Phone', value: phone, secret: true },
          {
            label: 'Treatment allocation',
            value: randomized ? allocation : 'Not randomized',
            secret: Boolean(randomized),
          },
        ],
      }}
    />
  );
}

/** The next step that the subject's status allows. */
export function SubjectAction({ subject, trial }: { subject: Subject; trial: Trial }): ReactNode {
  const { id, siteId, consented, randomized } = subject;
  const status = statusOf(subject);
  if (subject.stopped || status === 'Completed') return null;
  const shared = { record: `Subject ${id}`, about: id, meaning: 'Responsibility' };
  if (randomized)
    return (
      <SignedButton
        {...shared}
        label="Discontinue"
        title={`Discontinue ${id}`}
        initial={{ stopped: '' }}
        fields={[
          {
            name: 'stopped',
            label: 'Primary cause',
            options: ['Adverse event', 'Withdrew consent', 'Lost to follow-up'],
          },
        ]}
        implies={[{ field: 'Status', before: status, after: 'Discontinued' }]}
        onSign={(values) => subjects.update(id, values)}
      />
    );
  const label = consented ? 'Randomize' : 'Record consent';
  return (
    <SignedButton
      {...shared}
      tone="primary"
      label={label}
      title={`${label}: ${id}`}
      fields={[]}
      initial={{}}
      implies={[{ field: 'Status', before: status, after: consented ? 'Randomized' : 'Consented' }]}
      onSign={() => {
        if (trial.state !== 'Enrolling') return `${trial.name} is not enrolling.`;
        if (sites.find(siteId)?.state !== 'Active')
          return `Site ${siteId} is not active, so it cannot enroll.`;
        subjects.update(id, consented ? { randomized: day() } : { consented: true });
      }}
    />
  );
}

import { at, day, now, plusDays, type When } from '../../../kit/data/dates';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { lots } from './field';
import { CASE_STATES, safetyCases } from './safety';
import { ME } from './team';
import { sites, studyDocuments, trials } from './trials';

export const MEANINGS = ['Authorship', 'Review', 'Approval', 'Responsibility'];
export interface Signature {
  signer: string;
  meaning: string;
  reason: string;
}
export interface Change {
  field: string;
  before: string;
  after: string;
}
export interface AuditEntry extends Signature, Change {
  id: string;
  at: When;
  record: string;
}

type Past = [
  record: string,
  field: string,
  before: string,
  after: string,
  signer: string,
  meaning: string,
  reason: string,
];

const PAST: Past[] = [
  ...safetyCases.seed
    .filter(({ state }) => state !== 'Intake')
    .map(({ id, state }): Past => [
      `Case ${id}`,
      'State',
      nth(CASE_STATES, CASE_STATES.indexOf(state) - 1),
      state,
      'Anders Holm',
      state === 'Submitted' ? 'Approval' : 'Review',
      state === 'Submitted' ? 'Assessment complete' : 'Source documents received',
    ]),
  ...sites.seed
    .filter(({ state }) => state === 'On hold')
    .map(({ id, monitor }): Past => [
      `Site ${id}`,
      'State',
      'Active',
      'On hold',
      monitor,
      'Responsibility',
      'Investigator GCP training lapsed',
    ]),
  ...lots.seed
    .filter(({ state }) => state === 'Quarantined')
    .map(({ id }): Past => [
      `Lot ${id}`,
      'State',
      'Released',
      'Quarantined',
      'Walter Finch',
      'Approval',
      'Temperature excursion in storage',
    ]),
  ...trials.seed.map(({ id, target }): Past => [
    `Study ${id}`,
    'Enrollment target',
    String(target - 8),
    String(target),
    ME,
    'Approval',
    'Sample size re-estimated',
  ]),
  ...studyDocuments.seed
    .filter(({ state }, index) => state === 'Approved' && index % 3 === 0)
    .map(({ id }): Past => [
      `Document ${id}`,
      'State',
      'In review',
      'Approved',
      'Walter Finch',
      'Approval',
      'Quality check passed',
    ]),
  ['Policy', 'Meal cap', '150', '125', 'Walter Finch', 'Approval', 'Annual policy review'],
  [
    'Policy',
    'Annual cap',
    '30000',
    '25000',
    'Walter Finch',
    'Approval',
    'Fair market value study refreshed',
  ],
  ['Policy', 'Sample limit', '16', '12', ME, 'Approval', 'Finding from the sample audit'],
];

/** Entries are only ever added. */
export const auditTrail = collection<AuditEntry>(
  'pharma.audit',
  seeded('pharma audit')
    .some(PAST, PAST.length)
    .map(([record, field, before, after, signer, meaning, reason], index) => {
      const aware = safetyCases.findSeed(record.replace('Case ', ''))?.aware;
      return {
        record,
        field,
        before,
        after,
        signer,
        meaning,
        reason,
        at: at(
          aware ? plusDays(aware, 2) : day(-1 - index * 2),
          8 + (index % 9),
          (index * 17) % 60,
        ),
      };
    })
    .toSorted((a, b) => b.at.localeCompare(a.at))
    .map((entry, index) => ({ ...entry, id: `AT-${70_480 - index}` })),
);

export function logChanges(
  record: string,
  changes: readonly Change[],
  { signer, meaning, reason }: Signature,
): void {
  for (const change of changes)
    auditTrail.add({ ...change, record, signer, meaning, reason, at: now() });
}

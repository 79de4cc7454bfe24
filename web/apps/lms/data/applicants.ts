import { people } from '../../../kit/data/people';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { ENTERING, MAJORS, newStudent, students } from './students';

export const STAGES = ['Applied', 'In Review', 'Committee', 'Admitted', 'Enrolled'] as const;
export type Stage = (typeof STAGES)[number];
export const MATERIALS = ['Transcript', 'Essay', 'Recommendation', 'Application fee'];

export interface Applicant {
  id: string;
  name: string;
  school: string;
  home: string;
  major: string;
  round: string;
  gpa: number;
  received: string[];
  stage: Stage;
}

const dice = seeded('lms applicants');
export const applicants = collection<Applicant>(
  'lms.applicants',
  [...people(dice, 19), ...ENTERING].map(({ name, city, state, ...person }, index) => ({
    id: `AP-${501 + index}`,
    name: ['Noor Castellan', 'Eli Brandvold'][index] ?? name,
    school: `${dice.pick(['Northgate', 'Cedar Bluff', 'St. Brendan', 'Millbrook', 'Eastlake'])} High`,
    home: `${city}, ${state}`,
    major: 'major' in person ? person.major : dice.pick(MAJORS),
    round: dice.pick(['Early Action', 'Regular', 'Regular']),
    gpa: dice.amount(3.1, 4),
    stage:
      'major' in person
        ? 'Enrolled'
        : nth<Stage>(['Admitted', 'Applied', 'In Review', 'Committee'], index),
    received:
      index % 4 === 1 && !('major' in person) ? MATERIALS.slice(0, 1 + (index % 3)) : MATERIALS,
  })),
);

/** Gives a sentence if the move is refused. Enrolling opens a student record. */
export function moveApplicant(
  { id, name, major, received, stage }: Applicant,
  to: Stage,
): string | undefined {
  const lacking = MATERIALS.filter((each) => !received.includes(each));
  if (stage === 'Enrolled') return `${name} has enrolled, and is now in the registrar’s care.`;
  if (to !== 'Applied' && lacking.length > 0)
    return `${name}’s file still needs: ${lacking.join(', ').toLowerCase()}.`;
  if (to === 'Enrolled' && stage !== 'Admitted')
    return `${name} must be admitted before enrolling.`;
  if (to === 'Enrolled') students.add(newStudent(name, major));
  applicants.update(id, { stage: to });
  return undefined;
}

import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { numericDate } from '../../../kit/data/dates';
import { useMedications } from '../data/orders';
import { ageOf, fullName, type Patient } from '../data/patients';
import { useProblems } from '../data/problems';
import { latestVitals, readings, readingsOf } from '../data/vitals';
import { VitalsList } from './flagged';
import { Mrn } from './identifiers';
import { chartPath } from './paths';

function Block({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="border-t px-3 py-1.5">
      <h2 className="text-xs font-bold tracking-wide text-soft uppercase">{title}</h2>
      {children}
    </section>
  );
}

export function PatientSidebar({ patient }: { patient: Patient }): ReactNode {
  const { given, family, condition } = patient;
  const [problems, medications] = [useProblems(patient), useMedications(patient)];
  const vitals = latestVitals(readingsOf(patient, readings.use()));
  return (
    <aside
      aria-label="Patient summary"
      className="shrink-0 border-e bg-(--sidebar) text-[13px] sm:w-48 lg:w-58"
    >
      <div className="grid justify-items-center px-3 py-2.5 text-center">
        <span
          aria-hidden
          className="mb-1 grid size-12 place-items-center rounded-full bg-accent text-xl font-semibold text-on-accent"
        >
          {given[0]}
          {family[0]}
        </span>
        <p className="text-lg font-bold">{fullName(patient)}</p>
        <p>
          {patient.sex === 'F' ? 'Female' : 'Male'}, {ageOf(patient)} y.o.,{' '}
          {numericDate(patient.born)}
        </p>
        <p className="wrap-anywhere">
          <Mrn patient={patient} /> · Full code
        </p>
        <p>{patient.phone}</p>
      </div>
      <Block title="Care team">
        <p>
          {condition.clinician} <span className="text-soft">{condition.department}</span>
        </p>
      </Block>
      <Block title="Coverage">
        <p>{patient.payer}</p>
      </Block>
      <Block title="Latest vitals">
        <VitalsList vitals={vitals} className="*:flex *:justify-between" />
      </Block>
      <Block title="Problem list">
        {problems.map(({ id, code, name }) => (
          <p key={id}>
            {name} <span className="text-soft">{code}</span>
          </p>
        ))}
      </Block>
      <Block title="Medications">
        {medications.map(({ name, taking }) => (
          <p key={name} className={taking ? undefined : 'text-soft line-through'}>
            {name}
          </p>
        ))}
        <Link to={chartPath(patient, 'medications')} className="link">
          Reconcile
        </Link>
      </Block>
    </aside>
  );
}

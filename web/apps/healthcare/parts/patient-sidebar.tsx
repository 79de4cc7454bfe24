import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ageOf, type Patient } from '../data/patients';
import { recordsOf, shortDate } from '../data/records';
import { medicationsPath } from './paths';

function Block({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="border-t px-3 py-2 text-sm">
      <h2 className="mb-0.5 text-xs font-bold tracking-wide text-soft uppercase">{title}</h2>
      {children}
    </section>
  );
}

export function PatientSidebar({ patient }: { patient: Patient }): ReactNode {
  const { given, family, condition } = patient;
  const [visit] = recordsOf(patient);
  return (
    <aside
      aria-label="Patient summary"
      className="shrink-0 border-e bg-(--sidebar) sm:w-48 lg:w-62"
    >
      <div className="grid justify-items-center px-3 py-3 text-center text-sm">
        <span
          aria-hidden
          className="mb-1.5 grid size-13 place-items-center rounded-full bg-accent text-xl font-semibold text-on-accent"
        >
          {given[0]}
          {family[0]}
        </span>
        <p className="text-lg font-bold">
          {given} {family}
        </p>
        <p>
          {patient.sex === 'F' ? 'Female' : 'Male'}, {ageOf(patient)} y.o.,{' '}
          {shortDate(patient.born)}
        </p>
        <p>MRN {patient.id} · Full code</p>
        <p>{patient.phone}</p>
      </div>
      <Block title="Care team">
        <p>{condition.clinician}</p>
        <p className="text-soft">{condition.department}</p>
      </Block>
      <Block title="Coverage">
        <p>{patient.payer}</p>
      </Block>
      {visit && (
        <Block title={`Vitals ${shortDate(visit.date)}`}>
          <div className="grid grid-cols-2">
            {visit.vitals?.map(([name, value]) => (
              <p key={name}>
                <span className="text-soft">{name}</span> {value}
              </p>
            ))}
          </div>
        </Block>
      )}
      <Block title="Problem list">
        {condition.problems.map(([code, name]) => (
          <p key={code}>
            {name} <span className="text-soft">{code}</span>
          </p>
        ))}
      </Block>
      <Block title="Medications">
        {condition.medications.map((medication) => (
          <p key={medication}>{medication}</p>
        ))}
        <Link to={medicationsPath(patient)} className="font-semibold text-accent hover:underline">
          Reconcile
        </Link>
      </Block>
    </aside>
  );
}

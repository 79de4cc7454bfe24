import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { nameOf, type Patient } from '../data/patients';
import { chartPath } from './paths';

export function PatientLink({ patient }: { patient: Patient }): ReactNode {
  return (
    <Link to={chartPath(patient)} className="link">
      {nameOf(patient)}
    </Link>
  );
}

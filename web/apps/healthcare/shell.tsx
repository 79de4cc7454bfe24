import { Cross } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { useCompany } from '../../kit/state/company';
import { findPatient } from './data/patients';
import { AllergyBanner } from './parts/allergy-banner';
import { usePatientId } from './parts/paths';
import { PatientSidebar } from './parts/patient-sidebar';
import { WorkspaceTabs } from './parts/workspace-tabs';
import './theme.css';

export default function Shell(): ReactNode {
  const patient = findPatient(usePatientId());
  const hospital = useCompany() ?? 'Lakeshore Medical Group';
  return (
    <div className="app ehr flex-col">
      <header className="flex items-center gap-3 bg-(--bar) px-3 py-2 text-white print:hidden">
        <p className="flex items-center gap-1.5 text-lg font-bold tracking-tight whitespace-nowrap">
          <Cross className="size-5 fill-teal-300 text-teal-300" /> Meridel{' '}
          <span className="font-light">Chart</span>
        </p>
        <p className="me-auto truncate border-s border-white/30 ps-3 text-sm text-white/85">
          {hospital} · Ambulatory
        </p>
        <p className="text-sm whitespace-nowrap text-white/85 max-sm:hidden">Priya Raman, MD</p>
      </header>
      <WorkspaceTabs current={patient} />
      <div className="flex flex-1 max-sm:flex-col-reverse max-sm:justify-end">
        {patient && <PatientSidebar patient={patient} />}
        <main className="flex min-w-0 flex-col sm:flex-1">
          {patient && <AllergyBanner allergies={patient.allergies} />}
          <Outlet />
        </main>
      </div>
    </div>
  );
}

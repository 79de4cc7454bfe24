import clsx from 'clsx';
import { Cross } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { Brand } from '../../kit/views/brand';
import { useIsLocked } from './data/audit';
import { findPatient, type Patient } from './data/patients';
import { ME, preferences } from './data/staff';
import { Missing } from './parts/activity';
import { ActivityTabs } from './parts/activity-tabs';
import { AllergyBanner } from './parts/allergy-banner';
import { BreakTheGlass } from './parts/break-the-glass';
import { usePatientId } from './parts/paths';
import { PatientSidebar } from './parts/patient-sidebar';
import { Toolbar } from './parts/toolbar';
import { WorkspaceTabs } from './parts/workspace-tabs';
import './theme.css';

function Chart({ patient }: { patient: Patient }): ReactNode {
  return (
    <>
      <ActivityTabs patient={patient} />
      <AllergyBanner patient={patient} />
      <Outlet key={patient.id} context={patient} />
    </>
  );
}

export default function Shell(): ReactNode {
  const id = usePatientId();
  const patient = findPatient(id);
  const isLocked = useIsLocked();
  const { compactRows } = preferences.use();

  function workspace(): ReactNode {
    if (id === undefined) return <Outlet />;
    if (!patient) return <Missing what="Patient" />;
    return isLocked(patient) ? <BreakTheGlass patient={patient} /> : <Chart patient={patient} />;
  }

  return (
    <div className={clsx('app ehr flex-col', compactRows && '[--cell:2px_8px]!')}>
      <header className="flex flex-wrap items-center gap-x-3 bg-(--bar) px-3 py-1.5 text-white print:hidden">
        <p className="flex items-center gap-1.5 text-lg font-bold tracking-tight whitespace-nowrap">
          <Cross className="size-5 fill-teal-300 text-teal-300" /> Meridel{' '}
          <span className="font-light">Chart</span>
        </p>
        <p className="me-auto flex min-w-0 items-center gap-1 border-s border-white/30 ps-3 whitespace-nowrap text-white/85">
          <Brand fallback="Lakeshore Medical Group" /> · Ambulatory
        </p>
        <Toolbar />
        <p className="border-s border-white/30 ps-3 whitespace-nowrap text-white/85 max-lg:hidden">
          {ME}
        </p>
      </header>
      <WorkspaceTabs current={patient} />
      <div className="flex flex-1 max-sm:flex-col-reverse max-sm:justify-end">
        {patient && !isLocked(patient) && <PatientSidebar patient={patient} />}
        <main className="flex min-w-0 flex-col sm:flex-1">{workspace()}</main>
      </div>
    </div>
  );
}

import clsx from 'clsx';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { inWords, useAllergies } from '../data/allergies';
import type { Patient } from '../data/patients';

export function AllergyBanner({ patient }: { patient: Patient }): ReactNode {
  const known = useAllergies(patient);
  const any = known.length > 0;
  return (
    <section
      aria-label="Allergies"
      className={clsx(
        'flex items-center gap-2 border-b px-3 py-1',
        any ? 'border-amber-400 bg-amber-200 text-amber-950' : 'bg-card text-soft',
      )}
    >
      {any && <TriangleAlert className="size-4 shrink-0" />}
      <p>
        <strong>Allergies:</strong> {any ? inWords(known) : 'None known'}
      </p>
    </section>
  );
}

import clsx from 'clsx';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function AllergyBanner({ allergies }: { allergies: string[] }): ReactNode {
  const any = allergies.length > 0;
  return (
    <section
      aria-label="Allergies"
      className={clsx(
        'flex items-center gap-2 border-b px-3 py-1.5',
        any ? 'border-amber-400 bg-amber-200 text-amber-950' : 'bg-card text-soft',
      )}
    >
      {any && <TriangleAlert className="size-4 shrink-0" />}
      <p>
        <strong>Allergies:</strong> {any ? allergies.join(', ') : 'None known'}
      </p>
    </section>
  );
}

import { TriangleAlert } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { labelOf } from './form/words';
import type { KeyedFault } from './model/outline';
import { UNKNOWN, findVerb } from './verbs';

export function VerbIcon({ verb }: { verb: string }): ReactNode {
  const { icon: Icon, hue } = findVerb(verb) ?? UNKNOWN;
  return (
    <span
      className="grid size-6 shrink-0 place-items-center rounded-md tinted"
      style={{ '--tint': hue } as CSSProperties}
    >
      <Icon className="size-3.5" />
    </span>
  );
}

/** Beside a form, a hint that only shows how to write the YAML is left out. */
export function Faults({
  of,
  className = '',
}: {
  of: KeyedFault[];
  className?: string;
}): ReactNode {
  if (of.length === 0) return null;
  return (
    <ul aria-label="Faults" className={`grid gap-1 text-xs text-danger ${className}`}>
      {of.map(({ key, message, hint }, index) => (
        <li key={index} className="flex gap-1.5 wrap-anywhere">
          <TriangleAlert className="mt-px size-3.5 shrink-0" />
          <span>
            {key && `${labelOf(key)}: `}
            {message}{' '}
            {!hint?.startsWith('For example') && <span className="text-soft">{hint}</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}

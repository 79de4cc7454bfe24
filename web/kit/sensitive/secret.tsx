import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ValueKind } from '../../../src/core/test-values';
import { useView } from '../state/view';
import { useOwnValue } from './own-values';
import { masked } from './record';

/** A sensitive value outside a `SensitiveRecord`, masked until it is asked for. `label` is unique on its screen. */
export function Secret({
  label,
  value,
  kind,
}: {
  label: string;
  value: string;
  kind?: ValueKind;
}): ReactNode {
  const [shown, setShown] = useView(`secret ${label}`, false);
  const own = useOwnValue()(kind, value);
  const name = `${shown ? 'Hide' : 'Show'} ${label}`;
  return (
    <span className="inline-flex max-w-full items-center gap-1.5 tabular-nums">
      <span className="min-w-0 wrap-anywhere">{shown ? own : masked(own, kind)}</span>
      <button
        type="button"
        aria-label={name}
        title={name}
        className="shrink-0 text-soft hover:text-ink [&_svg]:size-3.5"
        onClick={() => setShown(!shown)}
      >
        {shown ? <EyeOff /> : <Eye />}
      </button>
    </span>
  );
}

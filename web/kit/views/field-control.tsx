import clsx from 'clsx';
import { useId, type ReactNode } from 'react';
import { LONGEST, type Field } from './fields';

interface Props<Values> {
  field: Field<Values>;
  value: string | boolean;
  fault?: string;
  onChange: (value: string | boolean) => void;
}

export function FieldControl<Values>({
  field: { label, type = 'text', options, optional, hint },
  value,
  fault,
  onChange,
}: Props<Values>): ReactNode {
  const id = useId();
  if (type === 'checkbox')
    return (
      <label className="col-span-full flex items-center gap-2">
        <input
          type="checkbox"
          className="size-4 accent-accent"
          checked={value === true}
          onChange={({ target }) => onChange(target.checked)}
        />
        {label}
      </label>
    );
  const note = fault ?? hint;
  const common = {
    id,
    className: 'control',
    value: String(value),
    required: !optional,
    'aria-invalid': fault !== undefined,
    'aria-describedby': note && `${id}-note`,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  const pairs = options?.map((option) => (typeof option === 'string' ? [option, option] : option));
  return (
    <div className={clsx('field', type === 'long' && 'col-span-full')}>
      <label htmlFor={id}>{label}</label>
      {pairs ? (
        <select {...common}>
          {!pairs.some(([each]) => each === value) && (
            <option value={String(value)}>{value || 'Choose…'}</option>
          )}
          {pairs.map(([each, text]) => (
            <option key={each} value={each}>
              {text}
            </option>
          ))}
        </select>
      ) : type === 'long' ? (
        <textarea {...common} rows={4} maxLength={LONGEST.long} />
      ) : (
        <input
          {...common}
          autoComplete="off"
          maxLength={LONGEST.line}
          {...(type === 'number' ? { inputMode: 'decimal' } : { type })}
        />
      )}
      {note && (
        <p
          id={`${id}-note`}
          role={fault && 'alert'}
          className={fault ? 'text-danger' : 'text-soft'}
        >
          {note}
        </p>
      )}
    </div>
  );
}

import clsx from 'clsx';
import { useId, type ReactNode } from 'react';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

export function TextField({
  label,
  value,
  onChange,
  placeholder,
  long,
  className,
  children,
}: Props & { placeholder?: string; long?: boolean; children?: ReactNode }): ReactNode {
  const id = useId();
  // An input would drop the line breaks.
  const Control = long || value.includes('\n') ? 'textarea' : 'input';
  return (
    <div className={clsx('field', className)}>
      <label htmlFor={id}>{label}</label>
      <div className="flex gap-2">
        <Control
          id={id}
          dir="auto"
          autoComplete="off"
          className="control w-full field-sizing-content"
          placeholder={placeholder}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
        {children}
      </div>
    </div>
  );
}

export function ChoiceField({
  label,
  value,
  onChange,
  options,
  optional,
}: Props & { options: (readonly [value: string, text: string])[]; optional: boolean }): ReactNode {
  const id = useId();
  const isListed = options.some(([each]) => each === value) || (optional && !value);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className="control"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {optional && <option value="">Not set</option>}
        {!isListed && <option value={value}>{value || 'Choose…'}</option>}
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

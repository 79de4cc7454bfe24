import { useState, type ComponentProps, type FormEvent, type ReactNode } from 'react';
import { useView } from '../state/view';
import { Button } from '../ui/button';
import { FieldControl } from './field-control';
import { readForm, type Draft, type Field } from './fields';
import { Sheet } from './sheet';

export interface FormProps<Values> {
  /** Names the form, and keeps its draft. Give each record's form its own. */
  title: string;
  fields: readonly Field<Values>[];
  initial: Values;
  submit?: string;
  /** Return a sentence to refuse, and the draft stays. */
  onSubmit: (values: Values) => string | void | Promise<string | void>;
  onCancel?: () => void;
  /** Drawn under the fields from what has been typed so far: a warning, a running total. */
  children?: (values: Values) => ReactNode;
}

export function Form<Values extends object>({
  title,
  fields,
  initial,
  submit = 'Save',
  onSubmit,
  onCancel,
  children,
}: FormProps<Values>): ReactNode {
  const [draft, setDraft] = useView<Draft>(`${title} draft`, {});
  // A password is never stored, so no checkpoint holds it.
  const [passwords, setPasswords] = useState<Draft>({});
  const [attempt, setAttempt] = useState<{ refusal?: string; waiting?: boolean }>();
  const { shown, values, faults } = readForm(fields, initial, { ...draft, ...passwords });

  function clear(): void {
    setDraft({});
    setPasswords({});
    setAttempt(undefined);
  }
  function settle(refusal: string | void): void {
    if (refusal) setAttempt({ refusal });
    else clear();
  }
  function send(event: FormEvent): void {
    event.preventDefault();
    if (Object.keys(faults).length > 0) return setAttempt({});
    const answer = onSubmit(values);
    if (!(answer instanceof Promise)) return settle(answer);
    setAttempt({ waiting: true });
    void answer.then(settle);
  }

  return (
    <form aria-label={title} noValidate className="form" onSubmit={send}>
      <div className="form-fields">
        {fields.map((field) => (
          <FieldControl
            key={field.name}
            field={field}
            value={shown[field.name] ?? ''}
            fault={attempt && faults[field.name]}
            onChange={(value) =>
              field.type === 'password'
                ? setPasswords({ ...passwords, [field.name]: value })
                : setDraft({ ...draft, [field.name]: value })
            }
          />
        ))}
      </div>
      {children?.(values)}
      {attempt?.refusal && (
        <p role="alert" className="font-semibold text-danger">
          {attempt.refusal}
        </p>
      )}
      <div className="form-buttons">
        {onCancel && (
          <Button
            onClick={() => {
              clear();
              onCancel();
            }}
          >
            Cancel
          </Button>
        )}
        <Button type="submit" tone="primary" disabled={attempt?.waiting}>
          {submit}
        </Button>
      </div>
    </form>
  );
}

/** A form in a dialog, which closes once it is accepted. Escape keeps the draft; Cancel drops it. */
export function FormSheet<Values extends object>({
  onClose,
  onSubmit,
  ...form
}: FormProps<Values> & { onClose: () => void }): ReactNode {
  const closeUnless = (refusal: string | void): string | void => refusal || onClose();
  return (
    <Sheet title={form.title} onClose={onClose}>
      <Form
        {...form}
        onCancel={onClose}
        onSubmit={(values) => {
          const answer = onSubmit(values);
          return answer instanceof Promise ? answer.then(closeUnless) : closeUnless(answer);
        }}
      />
    </Sheet>
  );
}

/** A button with its form. Name `submit` apart from `label`, so that a scenario can tell them apart. */
export function FormButton<Values extends object>({
  label,
  about,
  icon,
  tone,
  disabled,
  ...form
}: FormProps<Values> &
  Pick<ComponentProps<typeof Button>, 'tone' | 'disabled'> & {
    label: string;
    /** Whose button it is, where every row has one. */ about?: string;
    icon?: ReactNode;
  }): ReactNode {
  const [open, setOpen] = useView(`${form.title} open`, false);
  return (
    <>
      <Button
        tone={tone}
        disabled={disabled}
        aria-label={about && `${label} ${about}`}
        onClick={() => setOpen(true)}
      >
        {icon}
        {label}
      </Button>
      {open && <FormSheet {...form} onClose={() => setOpen(false)} />}
    </>
  );
}

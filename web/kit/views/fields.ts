export interface Field<Values> {
  name: keyof Values & string;
  label: string;
  /** By default a choice if it has options, else text. A number's and a checkbox's values are typed. */
  type?:
    | 'text'
    | 'email'
    | 'tel'
    | 'long'
    | 'number'
    | 'date'
    | 'time'
    | 'datetime-local'
    | 'checkbox'
    | 'password';
  options?: readonly (string | readonly [value: string, text: string])[];
  optional?: boolean;
  /** For a number. The least is 0 unless it is given. */
  min?: number;
  max?: number;
  whole?: boolean;
  hint?: string;
}

/** What has been typed, before it is checked. */
export type Draft = Record<string, string | boolean>;

export const LONGEST = { line: 200, long: 5000 };
const LARGEST = 1e12;

function toNumber(typed: string): number {
  // As people type an amount: $1,250.50. A comma anywhere else may be a decimal one, so it is refused.
  const plain = typed.replace(/[$%\s]/g, '');
  return /^-?(\d+|\d{1,3}(,\d{3})+)?(\.\d+)?$/.test(plain) && /\d/.test(plain)
    ? Number(plain.replaceAll(',', ''))
    : NaN;
}

function faultOf<Values>(
  { label, type, optional, min = 0, max = LARGEST, whole }: Field<Values>,
  typed: string,
): string | undefined {
  if (typed === '') return optional ? undefined : `${label} is required.`;
  if (type === 'email' && !/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(typed))
    return `${label} needs the form name@company.example.`;
  if (type?.startsWith('date') && !/^(19|20|21)\d\d-/.test(typed))
    return `${label} needs a year from 1900 to 2199.`;
  if (type !== 'number') return undefined;
  const value = toNumber(typed);
  if (Number.isNaN(value)) return `${label} needs a number, such as 1,250.50.`;
  if (whole && !Number.isInteger(value)) return `${label} needs a whole number.`;
  if (value < min) return `${label} cannot be less than ${min.toLocaleString('en')}.`;
  return value > max ? `${label} cannot be more than ${max.toLocaleString('en')}.` : undefined;
}

/** A draft over the initial values: what each control shows, the typed values, and what is wrong. */
export function readForm<Values extends object>(
  fields: readonly Field<Values>[],
  initial: Values,
  draft: Draft,
): { shown: Draft; values: Values; faults: Record<string, string> } {
  const shown: Draft = {};
  const values: Record<string, unknown> = { ...(initial as Record<string, unknown>) };
  const faults: Record<string, string> = {};
  for (const field of fields) {
    const { name, type } = field;
    const start = initial[name] as string | number | boolean;
    if (type === 'checkbox') {
      values[name] = shown[name] = Boolean(draft[name] ?? start);
      continue;
    }
    shown[name] =
      draft[name] ?? (start === 0 && (field.optional || (field.min ?? 0) > 0) ? '' : String(start));
    const typed = type === 'password' ? String(shown[name]) : String(shown[name]).trim();
    const fault = faultOf(field, typed);
    if (fault) faults[name] = fault;
    values[name] = type === 'number' ? toNumber(typed) || 0 : typed;
  }
  return { shown, values: values as Values, faults };
}

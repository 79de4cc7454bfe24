/** The kinds of value that a data-loss engine looks for, each with the column titles that name it. */
export const VALUE_KINDS = {
  card: { title: 'Card number', columns: /\b(card|pan|ccn)\b/ },
  nationalId: { title: 'National ID', columns: /\b(ssn|social security|national|nino|sin)\b/ },
  iban: { title: 'IBAN', columns: /\biban\b/ },
  recordNumber: { title: 'Record number', columns: /\b(mrn|record|account (number|no))\b/ },
  salary: { title: 'Salary', columns: /\b(salary|salaries)\b/ },
  apiKey: { title: 'API key', columns: /\b(api ?keys?|tokens?)\b/ },
};

export type ValueKind = keyof typeof VALUE_KINDS;
export const KINDS = Object.keys(VALUE_KINDS) as ValueKind[];

/** A customer's own test values, which take the place of the made-up ones. */
export type TestValues = Partial<Record<ValueKind, string[]>>;

export function describeValues(values: TestValues): string {
  return KINDS.flatMap((kind) =>
    values[kind] ? `${VALUE_KINDS[kind].title}: ${values[kind].length}` : [],
  ).join(', ');
}

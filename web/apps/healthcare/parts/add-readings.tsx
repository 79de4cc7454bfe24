import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { now } from '../../../kit/data/dates';
import { FormButton } from '../../../kit/views/form';
import { audit } from '../data/audit';
import { nameOf, type Patient } from '../data/patients';
import { ME } from '../data/staff';
import type { Vitals } from '../data/chart-record';
import { readings, toMetric, useMeasures, written } from '../data/vitals';

export function AddReadings({ patient }: { patient: Patient }): ReactNode {
  const measures = useMeasures();

  // The fields are text, since a blank is not a pain score of 0.
  function file(typed: Record<string, string>): string | undefined {
    const vitals: Vitals = {};
    for (const measure of measures) {
      const {
        sign,
        name,
        unit,
        possible: [least, most],
      } = measure;
      const text = typed[sign];
      if (!text) continue;
      const value = toMetric(measure, Number(text));
      if (!/^\d+(\.\d+)?$/.test(text) || value < least || value > most)
        return `${name} needs a number from ${written(measure, least)} to ${written(measure, most)} (${unit}).`;
      // What is flagged is the value as it will be shown.
      vitals[sign] = toMetric(measure, Number(written(measure, value)));
    }
    const { systolic, diastolic } = vitals;
    if (Object.keys(vitals).length === 0) return 'Enter at least one reading.';
    if (systolic && diastolic && systolic <= diastolic)
      return 'The systolic pressure must be above the diastolic.';
    readings.add({ patientId: patient.id, at: now(), by: ME, vitals });
    audit(patient, 'Filed vitals', 'Flowsheet');
    return undefined;
  }

  return (
    <FormButton
      label="Add column"
      icon={<Plus />}
      tone="primary"
      title={`New readings for ${nameOf(patient)}`}
      submit="File"
      initial={Object.fromEntries(measures.map(({ sign }) => [sign, '']))}
      fields={measures.map(({ sign, name, unit }) => ({
        name: sign,
        label: `${name} (${unit})`,
        optional: true,
      }))}
      onSubmit={file}
    />
  );
}

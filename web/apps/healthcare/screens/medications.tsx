import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { monthName, monthStart, numericDate } from '../../../kit/data/dates';
import { percent, share } from '../../../kit/data/numbers';
import { seeded, times } from '../../../kit/data/seeded';
import { toggled } from '../../../kit/state/visitor';
import { Badge } from '../../../kit/ui/badge';
import { Button, buttonClass } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Facts, Panel } from '../../../kit/views/record';
import { conflictsOf, useAllergies } from '../data/allergies';
import { valueOf } from '../data/labs';
import { notTaking, useMedications, type Medication } from '../data/orders';
import type { Patient } from '../data/patients';
import { latestResult } from '../data/records';
import { Activity } from '../parts/activity';
import { Flagged } from '../parts/flagged';
import { chartPath, usePatient } from '../parts/paths';

const MONTHS = 10;
const column = columnsOf<Medication>();

function Dispensed({ patient }: { patient: Patient }): ReactNode {
  return (
    <div
      className="relative overflow-x-auto"
      role="group"
      aria-label="Months covered"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard scrolls it
      tabIndex={0}
    >
      <table className="matrix">
        <thead>
          <tr>
            <th>Pharmacy claims</th>
            {times(MONTHS, (index) => (
              <th key={index}>{monthName(monthStart(index - MONTHS))}</th>
            ))}
            <th>Covered</th>
          </tr>
        </thead>
        <tbody>
          {patient.condition.medications.map((name) => {
            const dice = seeded(`${patient.id} fills ${name}`);
            const filled = times(MONTHS, () => dice.chance(0.86));
            return (
              <tr key={name}>
                <th scope="row">{name}</th>
                {filled.map((had, index) => (
                  <td key={index}>
                    {had ? (
                      <span role="img" aria-label="Filled" className="block h-3 bg-accent/70" />
                    ) : (
                      <span className="text-caution">Gap</span>
                    )}
                  </td>
                ))}
                <td>{percent(share(filled.filter(Boolean).length, MONTHS))}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export default function Medications(): ReactNode {
  const patient = usePatient();
  const [medications, known] = [useMedications(patient), useAllergies(patient)];
  function toggle(name: string): void {
    const all = notTaking.get();
    notTaking.set({ ...all, [patient.id]: toggled(all[patient.id] ?? [], name) });
  }
  const columns = [
    column.text('Medication', 'name', ({ name }) => (
      <>
        <strong>{name}</strong>{' '}
        {conflictsOf(name, known).map(({ agent }) => (
          <Badge key={agent} tone="danger">
            Allergy: {agent}
          </Badge>
        ))}
      </>
    )),
    column.prose('Directions', 'directions'),
    column.date('Started', 'started', numericDate),
    column.text('Prescriber', 'prescriber'),
    column.status('Status', ({ taking }) => (taking ? 'Taking' : 'Not taking'), {
      Taking: 'safe',
      'Not taking': 'caution',
    }),
    column.actions(
      ({ name, taking }) => (
        <Button onClick={() => toggle(name)}>
          {taking ? 'Mark as not taking' : 'Mark as taking'}
        </Button>
      ),
      'Reconcile',
    ),
  ];
  const dosing = ['Creatinine', 'Potassium', 'Urea nitrogen', 'Hemoglobin', 'Platelets'].flatMap(
    (name) => latestResult(patient, name) ?? [],
  );
  return (
    <Activity
      title="Medications"
      tools={
        <Link to={chartPath(patient, 'orders')} className={buttonClass('primary')}>
          Prescribe
        </Link>
      }
    >
      <div className="[--cell:9px_10px]">
        <Table name="Home medications" columns={columns} rows={medications} />
      </div>
      <div className="grid grid-cols-1 gap-3 p-3">
        <Panel flush title="Dispense history">
          <Dispensed patient={patient} />
        </Panel>
        <Panel title="Latest values for dosing">
          <Facts
            of={Object.fromEntries(
              dosing.map((result) => [
                result.name,
                <Flagged key={result.name} flag={result.flag}>
                  {valueOf(result)} {result.unit}
                </Flagged>,
              ]),
            )}
          />
        </Panel>
        <Panel title="Pharmacy and benefit">
          <Facts
            of={{
              'Preferred pharmacy': 'Canal Street Pharmacy',
              'Pharmacy phone': '(312) 555-0162',
              'Drug benefit': patient.payer,
              'Sent by': 'Electronic prescription',
            }}
          />
        </Panel>
      </div>
    </Activity>
  );
}

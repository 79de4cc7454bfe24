import type { ReactNode } from 'react';
import { nth } from '../../../kit/data/seeded';
import { FormButton } from '../../../kit/views/form';
import { clientName, clients } from '../data/clients';
import { ME } from '../data/firm';
import { AREAS, COURTS, conflictsWith, matters, scope, type Matter } from '../data/matters';

export function OpenMatter(): ReactNode {
  return (
    <FormButton
      label="Open a matter"
      title="New matter"
      submit="Open file"
      initial={{
        clientId: '',
        side: 'Plaintiff' as Matter['side'],
        opponent: '',
        opposingCounsel: '',
        area: nth(AREAS, 1),
        court: nth(COURTS, 0),
        caseNumber: '',
        judge: '',
        authority: 0,
      }}
      fields={[
        {
          name: 'clientId',
          label: 'Our client',
          options: clients.use().map(({ id, name }) => [id, name] as const),
        },
        { name: 'side', label: 'Appearing as', options: ['Plaintiff', 'Defendant'] },
        { name: 'opponent', label: 'Adverse party' },
        { name: 'opposingCounsel', label: 'Opposing counsel', optional: true },
        { name: 'area', label: 'Practice area', options: AREAS },
        { name: 'court', label: 'Court', options: COURTS },
        { name: 'caseNumber', label: 'Case number' },
        { name: 'judge', label: 'Judge' },
        { name: 'authority', label: 'Settlement authority', type: 'number', optional: true },
      ]}
      onSubmit={(values) => {
        const conflict = conflictsWith(values.opponent).find(({ adverse }) => !adverse);
        if (conflict) return `The firm cannot act against ${conflict.name}: ${conflict.role}.`;
        const parties = [clientName(values), values.opponent];
        const name = (values.side === 'Plaintiff' ? parties : parties.toReversed()).join(' v. ');
        return scope.set(
          matters.add({ ...values, name, lead: ME, stage: 'Pleadings', lastOffer: 0 }).id,
        );
      }}
    />
  );
}

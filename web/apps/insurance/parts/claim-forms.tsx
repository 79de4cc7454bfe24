import { Plus, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { day, workday } from '../../../kit/data/dates';
import { money } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListTools } from '../../../kit/views/list-tools';
import { Sheet } from '../../../kit/views/sheet';
import { PRIORITIES, activities } from '../data/activities';
import { changeStatus, close, pay, reportLoss, setReserve } from '../data/claim-handling';
import { CAUSES, claims, isOpen, outstandingOn, policyOf, type Claim } from '../data/claims';
import { insuredOf } from '../data/policies';
import { myLimit } from '../data/staff';
import { CLAIM_COLUMNS } from './claim-facts';
import { openFiles, pathTo } from './files';

export function NewClaim({ policyId = '' }: { policyId?: string }): ReactNode {
  const navigate = useNavigate();
  return (
    <FormButton
      label="New Claim"
      icon={<Plus />}
      title={`First notice of loss ${policyId}`.trim()}
      submit="Open Claim"
      initial={{ policyId, lossDate: day(), cause: '', description: '' }}
      fields={[
        { name: 'policyId', label: 'Policy number', hint: 'Such as POL-440101.' },
        { name: 'lossDate', label: 'Date of loss', type: 'date' },
        { name: 'cause', label: 'Loss cause', options: CAUSES },
        { name: 'description', label: 'What happened', type: 'long' },
      ]}
      onSubmit={(notice) => {
        const claim = reportLoss(notice);
        if (typeof claim === 'string') return claim;
        openFiles.claims.set(claim.id);
        return void navigate(pathTo('claims'));
      }}
    />
  );
}

export function FindClaim(): ReactNode {
  const [open, setOpen] = useView('finding', false);
  const list = useList('Claims', claims.use(), {
    pageSize: 15,
    filters: { Status: ({ status }) => status, Adjuster: ({ adjuster }) => adjuster },
    columns: [
      columnsOf<Claim>().open('Claim', 'id', ({ id }) => {
        openFiles.claims.set(id);
        setOpen(false);
      }),
      ...CLAIM_COLUMNS,
    ],
  });
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Search /> Find Claim
      </Button>
      {open && (
        <Sheet title="Claim search" place="wide" onClose={() => setOpen(false)}>
          <ListTools list={list}>
            <ExportButton list={list} />
          </ListTools>
          <Grid list={list} />
        </Sheet>
      )}
    </>
  );
}

function Room({
  claim,
  coverage,
  kind,
}: {
  claim: Claim;
  coverage: string;
  kind: 'payment' | 'reserve';
}): ReactNode {
  return (
    <p className="bg-well p-2">
      {coverage && `${money(outstandingOn(claim, coverage))} is outstanding on ${coverage}. `}Your{' '}
      {kind} authority is {money(myLimit(kind))}.
    </p>
  );
}

export function ClaimActions({ claim }: { claim: Claim }): ReactNode {
  const { id, exposures, claimant, vendors } = claim;
  const policy = policyOf(claim);
  if (!isOpen(claim))
    return (
      <Button onClick={() => changeStatus(claim, 'Open', 'Reopened for further handling.')}>
        Reopen Claim
      </Button>
    );
  return (
    <>
      <FormButton
        label="New Activity"
        title={`Activity on ${id}`}
        initial={{ subject: '', due: workday(1), priority: 'Normal' }}
        fields={[
          { name: 'subject', label: 'Subject' },
          { name: 'due', label: 'Due date', type: 'date' },
          { name: 'priority', label: 'Priority', options: PRIORITIES },
        ]}
        onSubmit={(values) => void activities.add({ ...values, claimId: id, done: false })}
      />
      <FormButton
        label="Close Claim"
        title={`Closing ${id}`}
        submit="Confirm"
        initial={{ outcome: 'Settled in full' }}
        fields={[
          {
            name: 'outcome',
            label: 'Outcome',
            options: ['Settled in full', 'Denied', 'Withdrawn'],
          },
        ]}
        onSubmit={({ outcome }) => close(claim, outcome)}
      />
      <FormButton
        label="Set Reserve"
        title={`Reserve on ${id}`}
        initial={{ coverage: exposures[0] ?? '', amount: outstandingOn(claim, exposures[0]) }}
        fields={[
          {
            name: 'coverage',
            label: 'Exposure',
            options: policy?.coverages.map(({ name }) => name) ?? [],
          },
          {
            name: 'amount',
            label: 'New reserve',
            type: 'number',
            hint: 'What is still expected to be paid.',
          },
        ]}
        onSubmit={({ coverage, amount }) => setReserve(claim, coverage, amount)}
      >
        {({ coverage }) => <Room claim={claim} coverage={coverage} kind="reserve" />}
      </FormButton>
      <FormButton
        label="New Payment"
        tone="primary"
        disabled={exposures.length === 0}
        title={`Payment on ${id}`}
        submit="Issue Payment"
        initial={{ coverage: exposures[0] ?? '', payee: claimant, amount: 0 }}
        fields={[
          { name: 'coverage', label: 'Exposure', options: exposures },
          {
            name: 'payee',
            label: 'Pay to',
            options: [...new Set([claimant, insuredOf(policy), ...vendors])],
          },
          { name: 'amount', label: 'Payment amount', type: 'number', min: 0.01 },
        ]}
        onSubmit={({ coverage, payee, amount }) => pay(claim, coverage, payee, amount)}
      >
        {({ coverage }) => <Room claim={claim} coverage={coverage} kind="payment" />}
      </FormButton>
    </>
  );
}

import type { ReactNode } from 'react';
import { Form, FormSheet } from '../../../kit/views/form';
import { Facts } from '../../../kit/views/record';
import { Sheet } from '../../../kit/views/sheet';
import { DISPOSITIONS } from '../data/calls';
import { customerName } from '../data/customers';
import { articleTitle } from '../data/knowledge';
import { hangUp, useTeam, wrapUp, type LiveCall } from '../data/phone';
import { scriptFor } from '../data/script';
import { ME, QUEUES } from '../data/team';

export function TransferSheet({
  onClose,
  onDone,
}: {
  onClose: () => void;
  onDone: () => void;
}): ReactNode {
  const others = useTeam().filter(({ id }) => id !== ME.id);
  function transfer({ to }: { to: string }): string | void {
    const agent = others.find(({ name }) => name === to);
    if (agent && agent.state !== 'Available')
      return `${to} is not available. Choose a queue or a free agent.`;
    hangUp(to);
    return onDone();
  }
  return (
    <Sheet title="Transfer the call" onClose={onClose}>
      <Form
        title="Transfer the call"
        submit="Complete transfer"
        initial={{ to: '' }}
        fields={[
          {
            name: 'to',
            label: 'Destination',
            options: [
              ...QUEUES.map((queue) => `${queue} queue`),
              ...others.map(({ name, state }) => [name, `${name} (${state})`] as const),
            ],
          },
        ]}
        onSubmit={transfer}
        onCancel={onClose}
      />
    </Sheet>
  );
}

export function WrapUpSheet({ call, onClose }: { call: LiveCall; onClose: () => void }): ReactNode {
  return (
    <FormSheet
      title={`Wrap-up for ${customerName(call)}`}
      submit="Save wrap-up"
      initial={{ disposition: call.transferredTo ? 'Transferred' : '', notes: '' }}
      fields={[
        { name: 'disposition', label: 'Disposition', options: DISPOSITIONS },
        { name: 'notes', label: 'Call notes', type: 'long', optional: true },
      ]}
      onSubmit={(values) => wrapUp(call, values)}
      onClose={onClose}
    >
      {() => (
        <Facts
          layout="rows"
          className="rounded-md bg-well p-3"
          of={{
            Reason: call.reason,
            Identity: call.verified ? 'Verified' : 'Not verified',
            Script: `${call.stepsDone.length} of ${scriptFor(call.queue).length} steps`,
            Articles: call.articles.map(articleTitle).join('; '),
          }}
        />
      )}
    </FormSheet>
  );
}

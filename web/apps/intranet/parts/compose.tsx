import { SquarePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { FormButton } from '../../../kit/views/form';
import { sendLetter } from '../data/mail';
import { EMPLOYEES } from '../data/people';

const NAMES = EMPLOYEES.map(({ name }) => name).toSorted();

export function Compose({ label, to = '' }: { label: string; to?: string }): ReactNode {
  return (
    <FormButton
      label={label}
      icon={<SquarePen />}
      tone="primary"
      title="New message"
      submit="Send message"
      initial={{ to, subject: '', text: '' }}
      fields={[
        { name: 'to', label: 'To', options: NAMES },
        { name: 'subject', label: 'Subject' },
        { name: 'text', label: 'Body', type: 'long' },
      ]}
      onSubmit={(letter) => {
        sendLetter(letter);
        toast(`Sent to ${letter.to}`);
      }}
    />
  );
}

import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { FormButton } from '../../../kit/views/form';
import { conversations, myPost } from '../data/conversations';
import type { Student } from '../data/students';

/** Each student gets a conversation of their own, so none learns who else was written to. */
export function MessageButton({
  label,
  to,
  courseId = '',
  subject = '',
}: {
  label: string;
  to: readonly Student[];
  courseId?: string;
  subject?: string;
}): ReactNode {
  return (
    <FormButton
      label={label}
      icon={<Mail />}
      title={`${label}: new message`}
      submit="Send"
      disabled={to.length === 0}
      initial={{ subject, text: '' }}
      fields={[
        { name: 'subject', label: 'Subject' },
        { name: 'text', label: 'Body', type: 'long' },
      ]}
      onSubmit={(letter) => {
        for (const { id } of to)
          conversations.add({
            studentId: id,
            courseId,
            subject: letter.subject,
            unread: false,
            posts: [myPost(letter.text)],
          });
        toast.success('Sent. Replies will come to your inbox.');
      }}
    >
      {() => <p className="text-soft">To {to.map(({ name }) => name).join(', ')}</p>}
    </FormButton>
  );
}

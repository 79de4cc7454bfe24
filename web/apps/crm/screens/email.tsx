import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { recently } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Composer, Inbox, Preview, Thread } from '../../../kit/views/inbox';
import { useList } from '../../../kit/views/list';
import { Facts } from '../../../kit/views/record';
import { accountName, contacts } from '../data/accounts';
import { emails, post, type Email } from '../data/emails';
import { amountOf, isOpen, opportunities } from '../data/opportunities';
import { accountPath, contactPath } from '../parts/objects';
import { PageHeader } from '../parts/page';

const nameOf = ({ contactId }: Email): string => contacts.find(contactId)?.name ?? '';
const latest = ({ posts }: Email): string => posts.at(-1)?.at ?? '';
const column = columnsOf<Email>();
const columns = [
  column.text('From', nameOf),
  column.text('Subject', 'subject'),
  column.text('Text', ({ posts }) => posts.map(({ text }) => text).join(' ')),
  column.date('Date', latest),
];

function Conversation({ email }: { email: Email }): ReactNode {
  const contact = contacts.find(email.contactId);
  const open = opportunities
    .use()
    .filter((deal) => deal.accountId === contact?.accountId && isOpen(deal));
  return (
    <>
      <h2 className="text-lg font-bold">{email.subject}</h2>
      {contact && (
        <Facts
          className="rounded-sm bg-well p-3"
          of={{
            Contact: (
              <Link to={contactPath(contact.id)} className="link">
                {contact.name}
              </Link>
            ),
            Title: contact.title,
            Account: (
              <Link to={accountPath(contact.accountId)} className="link">
                {accountName(contact)}
              </Link>
            ),
            'Open Pipeline': wholeMoney(sum(open, amountOf)),
          }}
        />
      )}
      <Thread posts={email.posts} />
      <Composer
        label="Reply"
        about={email.id}
        onSend={(text) => emails.update(email.id, { posts: [...email.posts, post(email, text)] })}
      />
    </>
  );
}

export default function Mail(): ReactNode {
  const all = emails.use();
  const list = useList('Messages', all, { columns, sort: '-Date' });
  return (
    <PageHeader
      object="email"
      eyebrow={`${all.filter(({ unread }) => unread).length} unread · Replies are logged on the record`}
      actions={
        <FormButton
          label="Compose"
          title="New message"
          submit="Send Email"
          initial={{ contactId: '', subject: '', text: '' }}
          fields={[
            {
              name: 'contactId',
              label: 'To',
              options: contacts.all().map(({ id, name }) => [id, name]),
            },
            { name: 'subject', label: 'Subject' },
            { name: 'text', label: 'Body', type: 'long' },
          ]}
          onSubmit={({ text, ...letter }) =>
            void emails.add({ ...letter, unread: false, posts: [post(letter, text)] })
          }
        />
      }
    >
      <Inbox
        list={list}
        unread={({ unread }) => unread}
        onOpen={({ id }) => emails.update(id, { unread: false })}
        preview={(email) => (
          <Preview
            from={nameOf(email)}
            aside={recently(latest(email))}
            subject={email.subject}
            text={email.posts.at(-1)?.text}
          />
        )}
      >
        {(email) => <Conversation email={email} />}
      </Inbox>
    </PageHeader>
  );
}

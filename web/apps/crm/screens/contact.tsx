import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { date } from '../../../kit/data/dates';
import { FormButton } from '../../../kit/views/form';
import { accountName, contacts } from '../data/accounts';
import { opportunities } from '../data/opportunities';
import { CONTACT_COLUMNS, OPPORTUNITY_COLUMNS, without } from '../parts/columns';
import { contactFields } from '../parts/forms';
import { accountPath } from '../parts/objects';
import { Highlights, Missing, RecordColumns } from '../parts/page';
import { ActivityPanel, RelatedList } from '../parts/related';

export default function ContactRecord(): ReactNode {
  const { id = '' } = useParams();
  const [everyone, deals] = [contacts.use(), opportunities.use()];
  const contact = everyone.find((each) => each.id === id);
  if (!contact) return <Missing object="contacts" what="Contact" />;
  const { name, accountId } = contact;
  return (
    <>
      <Highlights
        object="contacts"
        eyebrow="Contact"
        title={name}
        actions={
          <FormButton
            label="Edit"
            title={`Edit ${name}`}
            fields={contactFields()}
            initial={contact}
            onSubmit={(values) => contacts.update(id, values)}
          />
        }
        of={{
          Title: contact.title,
          'Account Name': (
            <Link to={accountPath(accountId)} className="link">
              {accountName(contact)}
            </Link>
          ),
          'Buying Role': contact.role,
          Phone: contact.phone,
          'Contact Since': date(contact.since),
          Email: contact.email,
        }}
      />
      <RecordColumns side={<ActivityPanel about={{ accountId, contactId: id }} />}>
        <RelatedList
          object="opportunities"
          rows={deals.filter((each) => each.accountId === accountId)}
          columns={OPPORTUNITY_COLUMNS}
        />
        <RelatedList
          object="contacts"
          rows={everyone.filter((each) => each.accountId === accountId && each.id !== id)}
          columns={without(CONTACT_COLUMNS, 'Phone')}
        />
      </RecordColumns>
    </>
  );
}

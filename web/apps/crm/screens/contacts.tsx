import type { ReactNode } from 'react';
import { useList } from '../../../kit/views/list';
import { accountName, contacts } from '../data/accounts';
import { CONTACT_COLUMNS } from '../parts/columns';
import { NewContact } from '../parts/forms';
import { ListView } from '../parts/page';

export default function Contacts(): ReactNode {
  const list = useList('Contacts', contacts.use(), {
    columns: CONTACT_COLUMNS,
    sort: 'Name',
    filters: { Account: accountName, Role: ({ role }) => role },
  });
  return <ListView object="contacts" list={list} actions={<NewContact />} />;
}

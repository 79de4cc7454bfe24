import type { ReactNode } from 'react';
import type { LinkRow } from '../../../src/core/admin';
import { dateTime } from '../../kit/data/dates';
import { useChanger, useServerData } from '../../kit/server-data';
import { columnsOf } from '../../kit/views/column';
import { ConfirmButton } from '../../kit/views/confirm';
import { Fault } from '../../kit/views/fault';
import { Grid } from '../../kit/views/grid';
import { useList } from '../../kit/views/list';
import { ListTools } from '../../kit/views/list-tools';
import { Panel } from '../../kit/views/record';

const column = columnsOf<LinkRow>();

export function LinkList({ onShow }: { onShow: (url: string) => void }): ReactNode {
  const { data, fault } = useServerData<{ links: LinkRow[] }>('/links');
  const { press } = useChanger();
  const list = useList('Links', data?.links ?? [], {
    pageSize: 10,
    filters: { Status: ({ status }) => status, Customer: ({ customer }) => customer },
    columns: [
      column.open('Page', 'page', ({ url }) => {
        onShow(url);
        scrollTo({ top: 0 });
      }),
      column.text('Customer', 'customer'),
      column.text('Label', 'label'),
      column.text('Owner', 'owner'),
      column.date(
        'Expires',
        ({ expiresAt }) => expiresAt ?? '',
        (when) => dateTime(when) || 'Never',
      ),
      column.status('Status', 'status', { live: 'safe', revoked: 'danger' }),
      column.number('Opens', 'opens'),
      column.actions(
        ({ id, label, status }) =>
          status === 'live' && (
            <ConfirmButton
              verb="Revoke"
              what={`link ${label || id}`}
              onConfirm={() => press(`/links/${id}`, { method: 'DELETE' })}
            >
              It will open the portal unbranded, and no longer get past the allow-list.
            </ConfirmButton>
          ),
      ),
    ],
  });
  return (
    <Panel flush title="Links">
      <Fault>{fault}</Fault>
      <ListTools list={list} />
      <Grid list={list} empty="No links yet." />
    </Panel>
  );
}

import { useState, type ReactNode } from 'react';
import { linkAddress } from '../../../src/catalog/link-builder';
import type { LinkRow } from '../../../src/core/admin';
import { buildLink } from '../../../src/core/links';
import { reasonOf } from '../../kit/api';
import { useChanger, useServerData } from '../../kit/server-data';
import { callAsUser, session } from '../../kit/state/session';
import { BrandsPanel, useBrands } from '../../kit/team/brands-panel';
import { Form } from '../../kit/views/form';
import { Panel } from '../../kit/views/record';
import { LinkCard } from './link-card';
import { BLANK, fieldsFor, orderOf, type LinkFields } from './link-fields';
import { LinkList } from './link-list';

function Generator({ brands }: { brands?: string[] }): ReactNode {
  const base = useServerData<{ url: string }>('/links/base', false).data?.url ?? location.origin;
  const { refresh } = useChanger();
  const [last, setLast] = useState(BLANK);
  const [url, setUrl] = useState<string>();

  async function make(fields: LinkFields): Promise<string | undefined> {
    const order = orderOf(fields);
    try {
      // A guest's link is only an address, so nothing of it is stored.
      setUrl(
        brands
          ? (await callAsUser<LinkRow>('/links', { body: order })).url
          : buildLink(base, linkAddress(order), {}),
      );
    } catch (error) {
      return reasonOf(error);
    }
    setLast(fields);
    await refresh();
    return undefined;
  }

  return (
    <>
      <div className="grid grid-cols-1 gap-4 @4xl:grid-cols-[minmax(0,1fr)_21rem]">
        <Panel title="New link">
          <Form
            title="New link"
            fields={fieldsFor(brands)}
            initial={last}
            submit="Make link"
            onSubmit={make}
          />
          {!brands && (
            <p className="mt-3 text-soft">
              Sign in from the user panel to add a customer's brand, an end date and an open count.
            </p>
          )}
        </Panel>
        <LinkCard url={url} />
      </div>
      {brands && <LinkList onShow={setUrl} />}
    </>
  );
}

function ForUser(): ReactNode {
  return (
    <>
      <Generator brands={useBrands().brands.map(({ name }) => name)} />
      <BrandsPanel />
    </>
  );
}

export default function DemoLinkGenerator(): ReactNode {
  const user = session.use()?.user;
  return user ? <ForUser key={user.id} /> : <Generator />;
}

import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BrandRow } from '../../../src/core/admin';
import { useChanger, useServerData } from '../server-data';
import { Button, buttonClass } from '../ui/button';
import { columnsOf } from '../views/column';
import { ConfirmButton } from '../views/confirm';
import { Fault } from '../views/fault';
import { Table } from '../views/grid';
import { Panel } from '../views/record';
import { BrandForm, PicturePatch, picturesOf } from './brand-form';

const column = columnsOf<BrandRow>();

/** Logos are large, so this is fetched again only after a change, or on coming back to the tab. */
export function useBrands(): { brands: BrandRow[]; fault?: string } {
  const { data, fault } = useServerData<{ brands: BrandRow[] }>('/brands', false);
  return { brands: data?.brands ?? [], fault };
}

export function BrandsPanel(): ReactNode {
  const { brands, fault } = useBrands();
  const { press } = useChanger();
  const [editing, setEditing] = useState<{ brand?: BrandRow }>();

  function actions(brand: BrandRow): ReactNode {
    const { name, key, mayChange } = brand;
    const path = `/brands/${encodeURIComponent(name)}`;
    return (
      mayChange && (
        <>
          <a
            href={`/?key=${key}`}
            target="_blank"
            rel="noopener"
            aria-label={`Preview ${name}`}
            className={buttonClass()}
          >
            Preview
          </a>
          <Button aria-label={`Pictures of ${name}`} onClick={() => setEditing({ brand })}>
            Pictures
          </Button>
          <ConfirmButton
            verb="Rotate key"
            what={`of ${name}`}
            onConfirm={() =>
              press(`${path}/rotate-key`, { method: 'POST' }, `${name} has a new key.`)
            }
          >
            Every link to it so far will open the portal unbranded.
          </ConfirmButton>
          <ConfirmButton
            verb="Remove"
            what={name}
            onConfirm={() => press(path, { method: 'DELETE' })}
          >
            Its pictures are deleted, and its links will open the portal unbranded.
          </ConfirmButton>
        </>
      )
    );
  }

  return (
    <Panel
      flush
      title="Brands"
      tools={
        <Button onClick={() => setEditing({})}>
          <Plus /> Add brand
        </Button>
      }
    >
      <Fault>{fault}</Fault>
      <Table
        name="Brands"
        rows={brands}
        sort="Name"
        pageSize={10}
        empty="No brands yet. A brand puts a customer's name and logo on the portal."
        columns={[
          column.text('Name', 'name'),
          {
            title: 'Logos',
            cell: (brand) => (
              <span className="flex gap-1.5">
                <PicturePatch
                  className="h-8 w-24"
                  alt={`${brand.name} on a light page`}
                  src={picturesOf(brand).logoLight}
                />
                <PicturePatch
                  className="h-8 w-24"
                  dark
                  alt={`${brand.name} on a dark page`}
                  src={picturesOf(brand).logoDark}
                />
              </span>
            ),
          },
          column.text('Owner', 'owner'),
          column.actions(actions),
        ]}
      />
      {editing && <BrandForm brand={editing.brand} onClose={() => setEditing(undefined)} />}
    </Panel>
  );
}

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { now } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ListTools } from '../../../kit/views/list-tools';
import { conflictsOf, useAllergies } from '../data/allergies';
import { OVERRODE, audit } from '../data/audit';
import { CATALOG, orders, type Order, type Orderable } from '../data/orders';
import { inChart } from '../data/patients';
import { ME } from '../data/staff';
import { Activity } from '../parts/activity';
import { AllergyWarning } from '../parts/allergy-warning';
import { OrderCart, SignedOrders } from '../parts/order-cart';
import { usePatient } from '../parts/paths';

const column = columnsOf<Orderable>();

export default function Orders(): ReactNode {
  const patient = usePatient();
  const known = useAllergies(patient);
  const placed = inChart(orders.use(), patient);
  const unsigned = placed.filter(({ status }) => status === 'Unsigned');
  const [warnedOf, warnOf] = useView(`warning ${patient.id}`, '');
  const agentsIn = (name: string): string[] => conflictsOf(name, known).map(({ agent }) => agent);
  const warned = CATALOG.find(({ name }) => name === warnedOf && agentsIn(name).length > 0);

  function add(item: Orderable, override?: Order['override']): void {
    orders.add({
      ...item,
      patientId: patient.id,
      status: 'Unsigned',
      placed: now(),
      by: ME,
      override,
    });
  }
  function keep(item: Orderable, reason: string): void {
    const override = { agents: agentsIn(item.name), reason };
    const waiting = unsigned.find(({ name }) => name === item.name);
    if (waiting) orders.update(waiting.id, { override });
    else add(item, override);
    audit(patient, OVERRODE, `${item.name}: ${reason}`);
    warnOf('');
  }
  function sign(): void {
    // An allergy may have been recorded since the order was added.
    const unsafe = unsigned.find(({ name, override }) =>
      agentsIn(name).some((agent) => !override?.agents.includes(agent)),
    );
    if (unsafe) return warnOf(unsafe.name);
    for (const { id, name } of unsigned) {
      orders.update(id, { status: 'Active', placed: now() });
      audit(patient, 'Signed an order', name);
    }
  }
  function stop({ id, name }: Order): void {
    orders.update(id, { status: 'Discontinued' });
    audit(patient, 'Discontinued an order', name);
  }

  const catalog = useList('Catalog', CATALOG, {
    pageSize: 16,
    filters: { Type: ({ kind }) => kind },
    columns: [
      column.text('Order', 'name', ({ name }) => (
        <span className="flex items-center gap-1.5 font-semibold">
          {name}{' '}
          {agentsIn(name).length > 0 && (
            <TriangleAlert role="img" aria-label="Allergy on file" className="size-4 text-danger" />
          )}
        </span>
      )),
      column.text('Class', 'group'),
      column.prose('Usual directions', 'directions'),
      column.actions((item) =>
        placed.some(({ name, status }) => name === item.name && status !== 'Discontinued') ? (
          <span className="text-soft">Ordered</span>
        ) : (
          <Button
            aria-label={`Add ${item.name}`}
            onClick={() => (agentsIn(item.name).length > 0 ? warnOf(item.name) : add(item))}
          >
            Add
          </Button>
        ),
      ),
    ],
  });
  return (
    <Activity
      title="Order Entry"
      className="grid grid-cols-1 xl:grid-cols-[minmax(0,1fr)_clamp(19rem,24vw,23rem)]"
    >
      <div>
        <ListTools list={catalog} />
        <Grid list={catalog} />
      </div>
      <div className="grid grid-cols-1 content-start gap-2 border-s bg-well p-2 pb-12">
        <OrderCart unsigned={unsigned} onSign={sign} />
        <SignedOrders signed={placed.filter(({ status }) => status !== 'Unsigned')} onStop={stop} />
      </div>
      {warned && (
        <AllergyWarning
          patient={patient}
          item={warned}
          onOverride={(reason) => keep(warned, reason)}
          onClose={() => warnOf('')}
        />
      )}
    </Activity>
  );
}

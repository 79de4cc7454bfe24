import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { ListFilters, ListSearch } from '../../../kit/views/list-tools';
import { Tabs } from '../../../kit/views/record';
import { FAMILIES, SPECS, figuresOf, type Spec } from '../data/specs';
import { UNITS, type Units } from '../data/units';
import { Datasheet } from '../parts/datasheet';
import { Masthead } from '../parts/section';

const COLUMNS = [
  columnsOf<Spec>().text(
    'Spec',
    ({ id, name, group, summary }) => `${id} ${name} ${group} ${summary}`,
  ),
];

export default function Capabilities(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const family = FAMILIES.find((each) => each === query.get('sheets')) ?? 'Machines';
  const [units, setUnits] = useView<Units>('units', 'Inch');
  const [openId, setOpenId] = useView('datasheet', '');
  const list = useList(family, SPECS[family], {
    columns: COLUMNS,
    filters: { Type: ({ group }) => group },
  });
  const open = SPECS[family].find(({ id }) => id === openId);
  function show(sheets: string): void {
    // The rest of the query belongs to the portal.
    setQuery({ ...Object.fromEntries(query), sheets }, { replace: true });
  }
  return (
    <>
      <Masthead title="Know before you draw">
        What our machines reach, what we keep in stock and how close we hold it. Each sheet is yours
        to download.
      </Masthead>
      <div className="wrap pt-6 pb-14">
        <div className="mb-6 flex flex-wrap items-center gap-3">
          <Tabs
            label="Spec sheets"
            className="me-auto"
            options={FAMILIES}
            value={family}
            onChange={show}
          />
          <ListSearch list={list} />
          <ListFilters list={list} />
          <Tabs label="Units" options={UNITS} value={units} onChange={setUnits} />
        </div>
        <ul aria-label={family} className="grid grid-cols-1 gap-4 sm:grid-cols-2 xl:grid-cols-4">
          {list.rows.map((spec) => (
            <li key={spec.id} className="flex flex-col border border-t-4 border-t-ink bg-card p-4">
              <p className="eyebrow flex justify-between text-soft">
                <span>{spec.group}</span>
                {spec.id}
              </p>
              <h2 className="display mt-1 text-lg">{spec.name}</h2>
              <p className="mb-3 flex-1 text-sm text-soft">{spec.summary}</p>
              <dl className="text-sm">
                {figuresOf(spec, units).map(([label, text]) => (
                  <div key={label} className="flex justify-between gap-2 border-t py-1">
                    <dt className="text-soft">{label}</dt>
                    <dd className="font-semibold">{text}</dd>
                  </div>
                ))}
              </dl>
              <button
                type="button"
                aria-label={`Datasheet for ${spec.name}`}
                className="link mt-2 flex items-center gap-1.5 text-sm font-bold"
                onClick={() => setOpenId(spec.id)}
              >
                Datasheet <ArrowRight className="size-4" />
              </button>
            </li>
          ))}
        </ul>
        {list.rows.length === 0 && (
          <p className="empty">No sheet matches. Try fewer words or another type.</p>
        )}
      </div>
      {open && <Datasheet spec={open} units={units} onClose={() => setOpenId('')} />}
    </>
  );
}

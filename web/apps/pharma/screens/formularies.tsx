import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { alignedPercent, compact, share } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { FormSheet } from '../../../kit/views/form';
import { Stat } from '../../../kit/views/record';
import { BRANDS, COVERAGE, plans } from '../data/customers';
import { useInTerritory } from '../data/scope';
import { Figures, Masthead } from '../parts/page';
import { signed } from '../parts/signed';

const UNRESTRICTED = new Set(COVERAGE.slice(0, 2));

export default function Formularies(): ReactNode {
  const payers = useInTerritory(plans.use());
  const [[planId, product = ''], setOpen] = useView<string[]>('coverage', []);
  const open = payers.find(({ id }) => id === planId);
  const lives = sum(payers, (plan) => plan.lives);
  return (
    <>
      <Masthead
        title="Formulary coverage"
        note={`${compact(lives)} lives in ${count(payers.length, 'plan')}`}
      />
      <Figures>
        {BRANDS.map((brand) => {
          const covered = sum(payers, (plan) =>
            UNRESTRICTED.has(plan.coverage[brand] ?? '') ? plan.lives : 0,
          );
          return (
            <Stat
              key={brand}
              label={brand}
              value={alignedPercent(share(covered, lives))}
              note={`${compact(covered)} lives without restriction`}
            />
          );
        })}
      </Figures>
      <div className="panel matrix border-t-0!">
        <table aria-label="Coverage">
          <thead>
            <tr>
              {['Plan', 'Channel', 'Lives', ...BRANDS].map((title) => (
                <th key={title} scope="col" className="py-2!">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {payers.map((plan) => (
              <tr key={plan.id}>
                <th scope="row">
                  {plan.name} <span className="font-normal text-soft">{plan.territory}</span>
                </th>
                <td>{plan.channel}</td>
                <td>{compact(plan.lives)}</td>
                {BRANDS.map((brand) => (
                  <td key={brand} className="w-[15%]">
                    <button
                      type="button"
                      className="mark h-8"
                      data-mark={plan.coverage[brand]}
                      aria-label={`${brand} at ${plan.name}: ${plan.coverage[brand]}`}
                      onClick={() => setOpen([plan.id, brand])}
                    >
                      {plan.coverage[brand]}
                    </button>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {open && (
        <FormSheet
          onClose={() => setOpen([])}
          {...signed({
            title: `${product} at ${open.name}`,
            record: `Plan ${open.id}`,
            initial: { status: open.coverage[product] ?? '' },
            fields: [{ name: 'status', label: `${product} coverage`, options: COVERAGE }],
            onSign: ({ status }) =>
              plans.update(open.id, { coverage: { ...open.coverage, [product]: status } }),
          })}
        />
      )}
    </>
  );
}

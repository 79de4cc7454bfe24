import type { ReactNode } from 'react';
import { money } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { useView } from '../../../kit/state/view';
import { Choice } from '../../../kit/views/list-tools';
import { Facts, Panel } from '../../../kit/views/record';
import { clientName, clients } from '../data/clients';
import { walls } from '../data/firm';
import { useUnbilled } from '../data/invoices';
import { STAGES, matters, scope, useScope, type Matter } from '../data/matters';
import { feesIn } from '../data/time';
import { heldFor } from '../data/trust';
import { Caption } from '../parts/caption';
import { Docket } from '../parts/docket';
import { OpenMatter } from '../parts/open-matter';
import { IndexEntry, Masthead, Stack } from '../parts/page';

const settlementOf = (matter: Matter): SensitiveData => ({
  title: 'Privileged settlement position',
  fileName: `settlement-${matter.id}.csv`,
  fields: [
    { label: 'Client', value: clientName(matter) },
    { label: 'Case number', value: matter.caseNumber },
    {
      label: matter.side === 'Plaintiff' ? 'Lowest acceptable sum' : 'Most that we may offer',
      value: money(matter.authority),
      secret: true,
    },
    { label: 'Their last position', value: money(matter.lastOffer), secret: true },
    {
      label: 'Settlement wire IBAN',
      value: clients.find(matter.clientId)?.iban ?? '',
      secret: true,
      kind: 'iban',
    },
  ],
});

export default function Matters(): ReactNode {
  const [all, scoped] = [matters.use(), useScope()];
  const [chosen, setChosen] = useView('matter', 'M-1042');
  const matter = scoped ?? matters.find(chosen) ?? nth(all, 0);
  const screened = walls.use().filter(({ matterId }) => matterId === matter.id);
  const unbilled = useUnbilled().filter(({ matterId }) => matterId === matter.id);
  return (
    <>
      <Masthead title="Matters">
        <OpenMatter />
      </Masthead>
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[19rem_minmax(0,1fr)]">
        <Panel flush title="Open files" className="print:hidden">
          {all.map((each) => (
            <IndexEntry
              key={each.id}
              title={each.name}
              detail={`${each.id} · ${each.area} · ${each.stage}`}
              current={each === matter}
              onOpen={() => (scoped ? scope.set : setChosen)(each.id)}
            />
          ))}
        </Panel>
        <Stack>
          <div className="grid grid-cols-1 gap-6 xl:grid-cols-[minmax(0,1fr)_19rem]">
            <div className="paper px-6 py-4">
              <Caption matter={matter}>
                <p>{matter.area} action</p>
              </Caption>
            </div>
            <Facts
              layout="rows"
              className="content-between"
              of={{
                Stage: (
                  <Choice
                    label="Stage"
                    value={matter.stage}
                    options={STAGES}
                    onChange={(stage) => matters.update(matter.id, { stage })}
                  />
                ),
                'We act for': matter.side,
                Responsible: matter.lead,
                Opposing: matter.opposingCounsel,
                Unbilled: money(feesIn(unbilled)),
                'In trust': money(heldFor(matter.clientId)),
                Screened: screened.map(({ person }) => person).join(', ') || 'Nobody',
              }}
            />
          </div>
          <Docket matter={matter} />
          <SensitiveRecord record={settlementOf(matter)} />
        </Stack>
      </div>
    </>
  );
}

import type { ReactNode } from 'react';
import { day } from '../../../kit/data/dates';
import { percent, share } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { toggled } from '../../../kit/state/visitor';
import { columnsOf } from '../../../kit/views/column';
import { FormSheet } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { Stat } from '../../../kit/views/record';
import { CHANNELS, accountName, hcps, type Hcp } from '../data/customers';
import { useInTerritory } from '../data/scope';
import { Figures, Masthead, Progress, Register } from '../parts/page';
import { signed } from '../parts/signed';

const column = columnsOf<Hcp>();
const choiceOf = ({ consents }: Hcp, channel: string): string =>
  consents.includes(channel) ? 'Opted in' : 'Opted out';

export default function Consents(): ReactNode {
  const everyone = useInTerritory(hcps.use());
  const [[hcpId, chosen = ''], setOpen] = useView<string[]>('consent', []);
  const open = everyone.find(({ id }) => id === hcpId);
  const list = useList('Consents', everyone, {
    pageSize: 12,
    columns: [
      column.text('Professional', 'name'),
      column.text('Account', accountName),
      ...CHANNELS.map((channel) =>
        column.text(
          channel,
          (hcp) => choiceOf(hcp, channel),
          (hcp) => (
            <button
              type="button"
              className="mark -my-0.5"
              data-mark={choiceOf(hcp, channel)}
              aria-label={`${hcp.name}, ${channel}: ${choiceOf(hcp, channel)}`}
              onClick={() => setOpen([hcp.id, channel])}
            >
              {choiceOf(hcp, channel)}
            </button>
          ),
        ),
      ),
      column.date('Last captured', 'consentedOn'),
    ],
  });
  return (
    <>
      <Masthead
        title="Channel consents"
        note="A call cannot be reported on a channel that was declined"
      />
      <Figures>
        {CHANNELS.map((channel) => {
          const agreed = everyone.filter(({ consents }) => consents.includes(channel)).length;
          return (
            <Stat key={channel} label={channel} value={percent(share(agreed, everyone.length))}>
              <Progress label={`${channel} opt-ins`} value={agreed} total={everyone.length} />
            </Stat>
          );
        })}
      </Figures>
      <Register list={list} />
      {open && (
        <FormSheet
          onClose={() => setOpen([])}
          {...signed({
            title: `${chosen} consent of ${open.name}`,
            record: `HCP ${open.id}`,
            meaning: 'Responsibility',
            initial: { choice: choiceOf(open, chosen) },
            fields: [
              { name: 'choice', label: `${chosen} consent`, options: ['Opted in', 'Opted out'] },
            ],
            onSign: () =>
              hcps.update(open.id, {
                consents: toggled(open.consents, chosen),
                consentedOn: day(),
              }),
          })}
        />
      )}
    </>
  );
}

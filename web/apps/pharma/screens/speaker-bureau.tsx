import type { ReactNode } from 'react';
import { day, monthName, workday } from '../../../kit/data/dates';
import { compactMoney, wholeMoney } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { Avatar, Panel } from '../../../kit/views/record';
import { hcpName, hcps } from '../data/customers';
import { useInTerritory } from '../data/scope';
import {
  TOPICS,
  addTransfer,
  programs,
  speakers,
  spentOn,
  transfers,
  type Speaker,
} from '../data/spend';
import { policy } from '../data/team';
import { Masthead, Progress, Split, State } from '../parts/page';
import { SignedButton } from '../parts/signed';

function SpeakerCard({
  speaker: { id, fee, trained, territory },
}: {
  speaker: Speaker;
}): ReactNode {
  const hcp = hcps.find(id);
  const [spent, { annualCap }] = [spentOn(id, transfers.use()), policy.use()];
  if (!hcp) return null;
  const shared = { about: hcp.name, record: `Speaker ${id}` };
  return (
    <article className="panel grid grid-cols-1 gap-2 p-3">
      <div className="flex items-center gap-2">
        <Avatar name={hcp.name.replace('Dr. ', '')} />
        <div className="me-auto min-w-0">
          <h2 className="font-semibold">{hcp.name}</h2>
          <p className="text-soft">
            {hcp.specialty} · {territory}
          </p>
        </div>
        <State of={trained ? 'Certified' : 'Training due'} />
      </div>
      <Progress
        label={`Cap used by ${hcp.name}`}
        value={spent}
        total={annualCap}
        text={`${compactMoney(spent)} of ${compactMoney(annualCap)}`}
      />
      <div className="flex items-center justify-between gap-2">
        <p>
          <strong className="font-semibold">{wholeMoney(fee)}</strong>{' '}
          <span className="text-soft">fair market value</span>
        </p>
        {trained ? (
          <SignedButton
            {...shared}
            creates
            label="Book"
            title={`Program with ${hcp.name}`}
            initial={{ topic: nth(TOPICS, 0), on: workday(20), seats: 12 }}
            fields={[
              { name: 'topic', label: 'Approved deck', options: TOPICS },
              { name: 'on', label: 'Program date', type: 'date' },
              { name: 'seats', label: 'Attendees', type: 'number', whole: true, min: 3, max: 200 },
            ]}
            onSign={(values) => {
              if (values.on <= day()) return 'A program must be booked ahead of its date.';
              if (programs.all().some(({ hcpId, on }) => hcpId === id && on === values.on))
                return `${hcp.name} already speaks that day.`;
              const refusal = addTransfer({ hcpId: id, nature: 'Speaker fee', amount: fee });
              if (refusal) return refusal;
              programs.add({ ...values, hcpId: id, territory });
            }}
          />
        ) : (
          <SignedButton
            {...shared}
            label="Certify"
            title={`Certify ${hcp.name}`}
            fields={[]}
            initial={{}}
            implies={[{ field: 'Training', before: 'Due', after: 'Certified' }]}
            onSign={() => speakers.update(id, { trained: true })}
          />
        )}
      </div>
    </article>
  );
}

export default function SpeakerBureau(): ReactNode {
  const upcoming = useInTerritory(programs.use())
    .filter(({ on }) => on >= day())
    .toSorted((a, b) => a.on.localeCompare(b.on));
  return (
    <>
      <Masthead note="A booking counts toward the speaker's annual cap" />
      <Split
        side={
          <Panel flush title="Upcoming programs">
            <ol className="divide-y">
              {upcoming.map((program) => (
                <li key={program.id} className="flex items-center gap-3 px-3 py-2.5">
                  <time dateTime={program.on} className="w-12 shrink-0 border py-0.5 text-center">
                    <span className="caption block">{monthName(program.on)}</span>
                    <span className="text-lg leading-none">{Number(program.on.slice(8))}</span>
                  </time>
                  <div>
                    <p className="font-medium">{program.topic}</p>
                    <p className="text-soft">
                      {hcpName(program)}
                      <br />
                      {program.id} · {program.seats} attendees
                    </p>
                  </div>
                </li>
              ))}
            </ol>
          </Panel>
        }
      >
        <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
          {useInTerritory(speakers.use()).map((speaker) => (
            <SpeakerCard key={speaker.id} speaker={speaker} />
          ))}
        </div>
      </Split>
    </>
  );
}

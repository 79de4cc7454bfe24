import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { fold } from '../../../../src/core/text';
import { date, day } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Meter } from '../../../kit/ui/meter';
import { Form } from '../../../kit/views/form';
import { Facts } from '../../../kit/views/record';
import { ME, named } from '../data/people';
import { POLICIES, acknowledged } from '../data/policies';
import { Colleague, Page, Rubric, SideChoice } from '../parts/page';

export default function Handbook(): ReactNode {
  const [chosen, choose] = useView('policy', 0);
  const signed = acknowledged.use();
  const policy = nth(POLICIES, chosen);
  const signedOn = signed[policy.title];
  const done = Object.keys(signed).length;
  function sign({ name }: { name: string }): string | void {
    if (fold(name) !== fold(ME.name)) return `Sign with your own name, ${ME.name}.`;
    acknowledged.set({ ...signed, [policy.title]: day() });
  }
  return (
    <Page kicker="Employee handbook" title="HR policies">
      <div className="grid grid-cols-1 items-start gap-10 lg:grid-cols-[19rem_minmax(0,1fr)_18rem]">
        <Rubric title="Contents">
          <nav aria-label="Policies">
            {POLICIES.map(({ title }, index) => (
              <SideChoice
                key={title}
                label={title}
                chosen={index === chosen}
                onChoose={() => choose(index)}
                icon={
                  signed[title] ? (
                    <CircleCheck className="text-safe" />
                  ) : (
                    <CircleDashed className="text-accent" />
                  )
                }
              />
            ))}
          </nav>
          <Meter label="Policies acknowledged" value={done} total={POLICIES.length} />
          <p className="text-soft">
            {done} of {POLICIES.length} acknowledged
          </p>
        </Rubric>
        <article className="serif grid gap-4 text-[17px] leading-relaxed">
          <h2 className="text-[28px] leading-tight font-semibold">{policy.title}</h2>
          <p className="border-s-3 border-accent ps-4 text-xl leading-snug text-soft">
            {policy.summary}
          </p>
          {Object.entries(policy.clauses).map(([heading, text], index) => (
            <section key={heading}>
              <h3 className="font-bold">
                {index + 1}. {heading}
              </h3>
              <p>{text}</p>
            </section>
          ))}
        </article>
        <div className="grid grid-cols-1 gap-6">
          <Rubric title="Acknowledgment">
            {signedOn ? (
              <p className="font-semibold text-safe">
                Acknowledged by {ME.name} on {date(signedOn)}.
              </p>
            ) : (
              <Form
                title={`Acknowledge ${policy.title}`}
                submit="Acknowledge"
                initial={{ name: '' }}
                onSubmit={sign}
                fields={[
                  {
                    name: 'name',
                    label: 'Your full name',
                    hint: 'By signing, you confirm that you have read this policy and will follow it.',
                  },
                ]}
              />
            )}
          </Rubric>
          <Rubric title="About this policy">
            <Facts
              layout="rows"
              of={{ Version: policy.version, Effective: date(policy.effective) }}
            />
            <Colleague person={named(policy.owner)} note="Policy owner" />
          </Rubric>
        </div>
      </div>
    </Page>
  );
}

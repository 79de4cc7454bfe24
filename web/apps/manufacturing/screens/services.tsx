import type { ReactNode } from 'react';
import { apiKey, iban } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { SERVICES } from '../data/company';
import { CUSTOMER } from '../data/quotes';
import { QuoteRequest } from '../parts/quote-request';
import { Masthead, Section } from '../parts/section';
import { YourQuotes } from '../parts/your-quotes';

const dice = seeded('manufacturing account');
const RECORD: SensitiveData = {
  title: 'Your export-controlled program',
  fileName: 'controlled-drawing-4471.csv',
  fields: [
    { label: 'Customer', value: `${CUSTOMER.name}, ${CUSTOMER.company}` },
    { label: 'Part', value: 'Hub, main bearing, revision C' },
    { label: 'Marking', value: 'ITAR controlled, US persons only' },
    {
      label: 'Drawing number',
      value: `DWG-4471-${dice.digits(6)}`,
      secret: true,
      kind: 'recordNumber',
    },
    { label: 'Remittance IBAN', value: iban(dice), secret: true, kind: 'iban' },
    { label: 'Drawing vault API key', value: apiKey(dice), secret: true, kind: 'apiKey' },
  ],
};

export default function Services(): ReactNode {
  return (
    <>
      <Masthead title="From model to dock">
        Send a drawing and see an estimate at once. An engineer reviews each request before we cut.
      </Masthead>
      <div className="wrap grid grid-cols-1 gap-5 pt-6">
        <QuoteRequest />
        <SensitiveRecord record={RECORD} />
      </div>
      <YourQuotes />
      <Section shaded eyebrow="Services" title="Five steps under one roof">
        <ol className="grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-5">
          {SERVICES.map(([name, text, promise], index) => (
            <li key={name} className="flex flex-col gap-2 border-t-2 border-ink pt-3">
              <p className="display text-accent">OP {(index + 1) * 10}</p>
              <h3 className="text-lg font-bold">{name}</h3>
              <p className="flex-1 text-sm text-soft">{text}</p>
              <p className="text-sm font-bold">{promise}</p>
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}

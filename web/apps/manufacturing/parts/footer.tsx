import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { day } from '../../../kit/data/dates';
import { useCompany } from '../../../kit/state/company';
import { CERTIFICATIONS, COMPANY, PAGES, SERVICES } from '../data/company';
import { FAMILIES } from '../data/specs';

function Column({ title, items }: { title: string; items: ReactNode[] }): ReactNode {
  return (
    <div>
      <h2 className="eyebrow mb-4 text-(--signal)">{title}</h2>
      <ul className="grid gap-2 text-sm text-(--faint) [&_a:hover]:underline">
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </div>
  );
}

export function Footer(): ReactNode {
  const company = useCompany() ?? COMPANY;
  return (
    <footer className="bg-(--night) text-white print:hidden">
      <div className="wrap grid grid-cols-1 gap-10 py-14 sm:grid-cols-2 lg:grid-cols-[2fr_1fr_1fr_1fr]">
        <div>
          <p className="display text-2xl wrap-anywhere">{company}</p>
          <address className="mt-4 text-sm leading-6 text-(--faint) not-italic">
            2200 Foundry Road, Wichita, KS 67209
            <br />
            (316) 555-0142
            <br />
            Receiving: weekdays, 6 a.m. to 4 p.m.
          </address>
        </div>
        <Column
          title="Spec sheets"
          items={FAMILIES.map((family) => (
            <Link key={family} to={`${PAGES.capabilities}?sheets=${family}`}>
              {family}
            </Link>
          ))}
        />
        <Column
          title="Services"
          items={SERVICES.map(([name]) => (
            <Link key={name} to={PAGES.services}>
              {name}
            </Link>
          ))}
        />
        <Column title="Approvals" items={CERTIFICATIONS.map(([name]) => name)} />
      </div>
      <p className="wrap border-t border-white/15 pt-5 pb-14 text-xs text-(--faint)">
        © {day().slice(0, 4)} {company}. Technical data in the customer area may be subject to US
        export control.
      </p>
    </footer>
  );
}

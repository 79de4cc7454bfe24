import { ArrowRight, Plane, Radar, Rocket, Ship } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useView } from '../../../kit/state/view';
import { Tabs } from '../../../kit/views/record';
import { CASES, CERTIFICATIONS, PAGES } from '../data/company';
import { MACHINE_COUNT, MATERIALS } from '../data/specs';
import { Drawing } from '../parts/drawing';
import { Section } from '../parts/section';
import { YourQuotes } from '../parts/your-quotes';

const INDUSTRIES = {
  Aviation: {
    Icon: Plane,
    pitch:
      'Structure and actuation for programs that will still be ordering spares in thirty years.',
    parts: ['Wing ribs and spars', 'Landing gear pins', 'Hydraulic manifolds', 'Engine mounts'],
  },
  Defense: {
    Icon: Radar,
    pitch: 'Controlled work stays in one building, on a separate network, with US persons.',
    parts: ['Radar cold plates', 'Gimbal yokes', 'Optical benches', 'Sealed enclosures'],
  },
  Space: {
    Icon: Rocket,
    pitch: 'Small lots in hard alloys, cleaned for oxygen service and packed for the clean room.',
    parts: ['Turbopump impellers', 'Injector plates', 'Separation rings', 'Valve bodies'],
  },
  Naval: {
    Icon: Ship,
    pitch: 'Pressure-tested parts that live in salt water, traceable to the melt.',
    parts: ['Hull penetrators', 'Sonar housings', 'Pump shafts', 'Seal carriers'],
  },
};
type Industry = keyof typeof INDUSTRIES;

function Industries(): ReactNode {
  const [industry, setIndustry] = useView<Industry>('industry', 'Aviation');
  const { Icon, pitch, parts } = INDUSTRIES[industry];
  return (
    <Section shaded eyebrow="Industries" title="For places with no repair shop">
      <Tabs
        label="Industry"
        className="w-fit max-w-full"
        options={Object.keys(INDUSTRIES) as Industry[]}
        value={industry}
        onChange={setIndustry}
      />
      <div className="mt-8 grid grid-cols-1 items-center gap-8 md:grid-cols-[auto_1fr_1fr]">
        <div className="blueprint grid size-40 place-items-center">
          <Icon className="size-24" strokeWidth={0.75} />
        </div>
        <p className="text-2xl leading-snug">{pitch}</p>
        <ul>
          {parts.map((part) => (
            <li key={part} className="border-b py-2 font-semibold">
              {part}
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}

export default function Home(): ReactNode {
  return (
    <>
      <div className="blueprint">
        <div className="wrap grid grid-cols-1 items-center gap-10 py-10 lg:grid-cols-[9fr_11fr]">
          <div>
            <p className="eyebrow text-(--signal)">Aerospace and defense machining</p>
            <h1 className="display my-5 text-4xl leading-none sm:text-6xl">
              Flight hardware, cut to the tenth.
            </h1>
            <p className="max-w-lg text-lg text-(--faint)">
              Five-axis milling, turning and grinding in titanium and superalloys, from the first
              article to the ten-thousandth.
            </p>
            <div className="mt-7 flex flex-wrap gap-3">
              <Link to={PAGES.services} className="call-to-action">
                Upload a drawing <ArrowRight className="size-4" />
              </Link>
              <Link
                to={PAGES.capabilities}
                className="border border-white/60 px-5 py-2.5 font-bold hover:bg-white/10"
              >
                See spec sheets
              </Link>
            </div>
            <dl className="mt-9 flex flex-wrap gap-x-10 gap-y-3">
              {Object.entries({
                'Finest tolerance': '±.0001″',
                Machines: MACHINE_COUNT,
                'Stocked materials': MATERIALS.length,
              }).map(([label, value]) => (
                <div key={label}>
                  <dt className="text-sm text-(--faint)">{label}</dt>
                  <dd className="display text-3xl">{value}</dd>
                </div>
              ))}
            </dl>
          </div>
          <Drawing />
        </div>
      </div>
      <div className="border-b">
        <ul
          aria-label="Certifications"
          className="wrap grid grid-cols-2 gap-y-4 py-7 md:grid-cols-5"
        >
          {CERTIFICATIONS.map(([name, scope]) => (
            <li key={name} className="border-s-2 border-ink ps-4">
              <strong className="display block text-xl">{name}</strong>
              <span className="text-sm text-soft">{scope}</span>
            </li>
          ))}
        </ul>
      </div>
      <YourQuotes />
      <Industries />
      <Section eyebrow="Case studies" title="What changed when the part came here">
        <ul className="grid grid-cols-1 gap-10 md:grid-cols-3">
          {CASES.map(({ part, story, measure, before, after }) => (
            <li key={part} className="border-t-4 border-ink pt-4">
              <p className="display text-6xl text-accent">
                −{Math.round(100 - (100 * after) / before)}%
              </p>
              <p className="mb-4 text-sm text-soft">
                From {before} to {after} {measure}
              </p>
              <h3 className="text-xl font-bold">{part}</h3>
              <p className="text-soft">{story}</p>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}

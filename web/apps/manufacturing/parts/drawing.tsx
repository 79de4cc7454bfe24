import type { ReactNode } from 'react';
import { times } from '../../../kit/data/seeded';

const [FRONT, AXIS] = [200, 235];
/** Half of the section, from the axis outward. The bolt hole splits it in two. */
const WALLS = 'M480 45H610V68L604 74H522Q510 74 510 86V106H480ZM480 130H510V146L506 150H480Z';

function Dimension({
  d,
  x,
  y,
  turned,
  children,
}: {
  d: string;
  x: number;
  y: number;
  turned?: boolean;
  children: string;
}): ReactNode {
  return (
    <>
      <path d={d} markerStart="url(#arrow)" markerEnd="url(#arrow)" />
      <text transform={`translate(${x} ${y}) rotate(${turned ? -90 : 0})`} textAnchor="middle">
        {children}
      </text>
    </>
  );
}

/** A flanged bearing hub in front view and section, at 50 units to the inch. */
export function Drawing(): ReactNode {
  return (
    <svg
      role="img"
      aria-label="Dimensioned drawing of a flanged bearing hub, in front view and section"
      viewBox="0 0 720 530"
      className="drawing"
    >
      <defs>
        <marker
          id="arrow"
          viewBox="0 0 10 6"
          refX={10}
          refY={3}
          markerWidth={11}
          markerHeight={7}
          orient="auto-start-reverse"
        >
          <path d="M0 0L10 3L0 6Z" fill="var(--signal)" stroke="none" />
        </marker>
        <pattern
          id="hatch"
          width={6}
          height={6}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <path d="M1 0V6" />
        </pattern>
      </defs>
      <g transform={`translate(${FRONT} ${AXIS})`}>
        <g strokeWidth={2}>
          <circle r={150} fill="rgb(255 255 255 / 0.05)" />
          <circle r={74} />
          <circle r={45} />
          {times(8, (index) => (
            <circle key={index} cy={-118} r={12} transform={`rotate(${index * 45})`} />
          ))}
        </g>
        <circle r={146} />
        <circle r={68} />
        {times(8, (index) => (
          <rect
            key={index}
            x={-13}
            y={-104}
            width={26}
            height={14}
            rx={7}
            transform={`rotate(${22.5 + index * 45})`}
          />
        ))}
        <g className="center-line">
          <circle r={118} />
          <path d="M-172 0H172M0-172V172M-100-100L100 100M100-100L-100 100" />
        </g>
        <path strokeWidth={2} d="M0-165V-186H20M0 165V186H20" />
        <text x={26} y={-181}>
          A
        </text>
        <text x={26} y={191}>
          A
        </text>
      </g>
      {[1, -1].map((side) => (
        <g key={side} transform={`translate(0 ${AXIS}) scale(1 ${side})`} strokeWidth={2}>
          <path d={WALLS} fill="url(#hatch)" />
          <path d="M480 0V150M610 0V45M510 106V130" />
        </g>
      ))}
      <path className="center-line" d="M462 235H628M468 117H522M468 353H522" />
      <text x={555} y={418} textAnchor="middle">
        SECTION A–A
      </text>
      <g className="dimensions">
        <path
          d="M474 85H418M474 385H418M480 79V36M610 161V36M510 79V60M616 190H656M616 280H656M610 161H696M610 309H696M50 245V452M350 245V452"
          opacity={0.6}
        />
        <Dimension d="M426 85V385" x={418} y={AXIS} turned>
          Ø6.000 ±.002
        </Dimension>
        <Dimension d="M480 42H610" x={545} y={34}>
          2.600 ±.001
        </Dimension>
        <Dimension d="M480 66H510" x={534} y={70}>
          .600
        </Dimension>
        <Dimension d="M648 190V280" x={640} y={AXIS} turned>
          Ø1.8000
        </Dimension>
        <Dimension d="M688 161V309" x={680} y={AXIS} turned>
          Ø2.9600 ±.0002
        </Dimension>
        <Dimension d="M50 445H350" x={FRONT} y={464}>
          Ø6.000 REF
        </Dimension>
        <path d="M108 143L56 58" markerStart="url(#arrow)" />
        <text x={20} y={30}>
          8X Ø.480 THRU
        </text>
        <path d="M20 38H150V58H20ZM44 38V58M106 38V58M128 38V58M32 41V55M25 48H39" />
        <circle cx={32} cy={48} r={4.5} />
        <text x={52} y={52}>
          Ø.002
        </text>
        <text x={113} y={52}>
          A
        </text>
        <text x={135} y={52}>
          B
        </text>
      </g>
      <path d="M390 452H716V524H390ZM390 484H716M520 484V524M620 484V524" />
      <text x={400} y={474} fontSize={15} fontWeight={700}>
        HUB, MAIN BEARING
      </text>
      <text x={400} y={509}>
        TI-6AL-4V
      </text>
      <text x={530} y={509}>
        INCHES
      </text>
      <text x={630} y={509}>
        REV C
      </text>
    </svg>
  );
}

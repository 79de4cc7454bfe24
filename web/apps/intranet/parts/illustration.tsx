import type { ReactNode } from 'react';
import { times } from '../../../kit/data/seeded';

const [PINE, MOSS, CLAY, GOLD, CREAM, SKY, SEA] = [
  '#16382f',
  '#3f8069',
  '#d2683c',
  '#f0b450',
  '#f8ecd4',
  '#a9cfd0',
  '#2f6f86',
];

const PICTURES = {
  river: (
    <>
      <path d="M0 0h400v240H0z" fill="#f6d9a8" />
      <circle cx={272} cy={70} r={26} fill={CLAY} />
      <path d="M20 48h30M88 58h34M338 54h44" stroke={CREAM} strokeWidth={6} strokeLinecap="round" />
      <path d="M0 112 62 58l44 36 56-52 70 66 46-26 60 30 62-40v90H0z" fill="#8fb3a2" />
      <path d="m162 42-22 20 14-3 9 9 8-10 14 5z" fill={CREAM} />
      <path d="M0 118q80-26 190 4 110-28 210-6v124H0z" fill={MOSS} />
      <path d="M196 121q70 8 44 26t60 32 100 30v31H130q70-34 40-62t36-42q14-8-10-15z" fill={SKY} />
      {[22, 50, 78, 340, 368].map((x, index) => (
        <path key={x} d={`m${x} ${92 + (index % 2) * 12} 13 46h-26z`} fill={PINE} />
      ))}
      <g fill="none" stroke={CREAM} strokeWidth={2} strokeLinecap="round">
        <ellipse cx={212} cy={165} rx={24} ry={5} />
        <path d="M204 124a11 11 0 0 1 16 0M199 118a18 18 0 0 1 26 0M212 150v-18" />
      </g>
      <path d="m204 148h16l6 16q-14 6-28 0z" fill={CLAY} />
      <circle cx={212} cy={131} r={3.5} fill={GOLD} />
    </>
  ),
  office: (
    <>
      <path d="M0 0h400v240H0z" fill={SKY} />
      <circle cx={70} cy={66} r={26} fill={CREAM} />
      <path d="M20 120h70v120H20zM310 96h74v144h-74z" fill={SEA} />
      <path d="M104 62h192v178H104z" fill={CLAY} />
      <path d="M96 54h208v10H96z" fill={PINE} />
      {times(15, (index) => (
        <path
          key={index}
          d={`M${119 + (index % 5) * 35} ${110 + Math.floor(index / 5) * 44}v-22a11 11 0 0 1 22 0v22z`}
          fill={index % 4 === 1 ? GOLD : CREAM}
        />
      ))}
      {[70, 334].map((x) => (
        <g key={x}>
          <circle cx={x} cy={176} r={32} fill={MOSS} />
          <path d={`M${x - 2} 176h4v64h-4z`} fill={PINE} />
        </g>
      ))}
    </>
  ),
  garden: (
    <>
      <path d="M0 0h400v240H0z" fill={GOLD} />
      <circle cx={200} cy={150} r={120} fill="#f6cf88" />
      {[80, 160, 240, 320].map((x, index) => (
        <g key={x} transform={`translate(${x} ${134 - index * 22})`}>
          <path d="M-2 0h4v200h-4z" fill={PINE} />
          <path d="M0 46q-34 0-34-30 34 0 34 30M0 70q34 0 34-30-34 0-34 30" fill={MOSS} />
          <circle r={17} fill={CLAY} />
          <circle r={7} fill={CREAM} />
        </g>
      ))}
      {[80, 160, 240, 320].map((x) => (
        <path key={x} d={`M${x - 28} 182h56l-8 58h-40z`} fill={CREAM} />
      ))}
    </>
  ),
  lock: (
    <>
      <path d="M0 0h400v240H0z" fill={SEA} />
      {[150, 110].map((radius) => (
        <circle key={radius} cx={200} cy={116} r={radius} fill={SKY} opacity={0.16} />
      ))}
      <rect x={118} y={54} width={164} height={110} rx={8} fill={PINE} />
      <path d="M127 63h146v92H127zM98 166h204l-10 13H108z" fill={CREAM} />
      <path d="M185 104v-10a15 15 0 0 1 30 0v10" fill="none" stroke={PINE} strokeWidth={6} />
      <rect x={175} y={102} width={50} height={38} rx={5} fill={CLAY} />
      <circle cx={200} cy={120} r={6} fill={CREAM} />
      <path
        d="m70 60 5 13 13 5-13 5-5 13-5-13-13-5 13-5zM330 120l4 10 10 4-10 4-4 10-4-10-10-4 10-4z"
        fill={GOLD}
      />
    </>
  ),
  lake: (
    <>
      <path d="M0 0h400v240H0z" fill="#efb79a" />
      <circle cx={120} cy={128} r={58} fill={CREAM} />
      <path d="M180 140q80-84 220-50v50z" fill={MOSS} />
      <path d="M0 136h400v104H0z" fill={SEA} />
      <path
        d="M80 150h80M96 164h48M290 196h60M40 204h50"
        stroke={SKY}
        strokeWidth={4}
        strokeLinecap="round"
      />
      {[212, 262].map((x) => (
        <g key={x}>
          <circle cx={x} cy={122} r={9} fill={PINE} />
          <path d={`M${x - 12} 162v-18a12 12 0 0 1 24 0v18z`} fill={GOLD} />
        </g>
      ))}
      <path d="M168 154q70 12 140 0-10 26-36 26h-68q-26 0-36-26" fill={CLAY} />
      <path
        d="m226 134-34 58M276 134l-34 58"
        stroke={CREAM}
        strokeWidth={3}
        strokeLinecap="round"
      />
    </>
  ),
  waves: (
    <>
      <path d="M0 0h400v240H0z" fill="#f6d9a8" />
      <circle cx={330} cy={114} r={11} fill={CLAY} />
      {[SKY, MOSS, PINE].map((fill, index) => (
        <path
          key={fill}
          fill={fill}
          d={`M${-index * 34} ${116 + index * 9}q25-8 50 0${'t50 0'.repeat(9)}V240H0z`}
        />
      ))}
    </>
  ),
};
export type Picture = keyof typeof PICTURES;

export function Illustration({ of, className }: { of: Picture; className: string }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 400 240"
      preserveAspectRatio="xMidYMid slice"
      className={className}
    >
      {PICTURES[of]}
    </svg>
  );
}

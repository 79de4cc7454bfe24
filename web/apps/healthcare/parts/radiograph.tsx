import { range } from 'd3-array';
import { memo, type ReactNode } from 'react';
import { seeded, type Dice } from '../../../kit/data/seeded';

// A frontal chest film, 500 units to a side. The patient's right is on the left.
const BODY =
  'M208-20C208 22 190 36 150 46S40 48-20 84V330L8 320C16 270 20 230 34 205C40 290 30 400 38 520H462C470 400 460 290 466 205C480 230 484 270 492 320L520 330V84C460 48 390 56 350 46S292 22 292-20Z';
const RIGHT_LUNG =
  'M222 76C196 54 156 68 126 108C92 160 68 255 62 340C60 375 60 402 64 428C80 388 118 364 163 363C184 363 199 368 210 376C196 346 195 306 209 272C218 248 221 215 223 190C227 150 231 102 222 76Z';
const LEFT_LUNG =
  'M278 76C304 54 344 68 374 108C408 160 432 255 438 340C441 382 440 416 436 444C424 414 398 396 364 392C372 356 350 312 322 278C306 258 295 236 291 206C304 192 302 166 283 155C275 130 270 98 278 76Z';
const LUNGS = RIGHT_LUNG + LEFT_LUNG;
/** How far each rib reaches from the left edge. */
const REACH = [160, 124, 99, 82, 70, 62, 56, 53, 52, 55];

const BACK_RIBS = REACH.map((x, index) => {
  const y = 62 + index * 27 + index ** 2 * 0.8;
  return `M236 ${y + 6}C${200 - index * 2} ${y - 14} ${x + 26} ${y - 6 + index} ${x} ${y + 34 + index * 3.4}`;
}).join('');
const FRONT_RIBS = REACH.slice(0, 7)
  .map((x, index) => {
    const y = 96 + index * 30.4 + index ** 2 * 0.8;
    return `M${x} ${y}C${x - 6} ${y + 26} ${x + 36} ${y + 48 + index * 2} ${208 - index * 9} ${y + 40 + index * 6}`;
  })
  .join('');

const GENERATIONS = [5, 3, 1.8, 1.1, 0.7];

/** Vessels branch out from each hilum. One path for each generation keeps the drawing small. */
function vessels(dice: Dice): string[] {
  const paths = GENERATIONS.map(() => '');
  function grow(x: number, y: number, angle: number, length: number, generation: number): void {
    if (generation === paths.length) return;
    const [dx, dy] = [Math.cos(angle) * length, Math.sin(angle) * length];
    const bend = (): number => dice.between(-4, 4);
    paths[generation] +=
      `M${x | 0} ${y | 0}q${(dx / 2 + bend()) | 0} ${(dy / 2 + bend()) | 0} ${dx | 0} ${dy | 0}`;
    for (const side of [-1, 1])
      grow(
        x + dx,
        y + dy,
        angle + side * dice.amount(0.1, 0.5),
        length * dice.amount(0.62, 0.9),
        generation + 1,
      );
  }
  for (const [angle, length] of [
    [-1.25, 38],
    [-0.7, 32],
    [0, 32],
    [0.6, 38],
    [1, 46],
    [1.3, 50],
  ] as const) {
    grow(208, 234 + angle * 12, Math.PI - angle, length, 0);
    grow(298, 222 + angle * 12, angle, length, 0);
  }
  return paths;
}

function Bones({ transform }: { transform?: string }): ReactNode {
  return (
    <g transform={transform} fill="none" stroke="#fff" strokeLinecap="round">
      <path d={BACK_RIBS} strokeWidth={11.5} opacity={0.17} />
      <path d={BACK_RIBS} strokeWidth={1.6} opacity={0.13} transform="translate(0 -5)" />
      <path d={BACK_RIBS} strokeWidth={1.4} opacity={0.08} transform="translate(1 5)" />
      <path d={FRONT_RIBS} strokeWidth={13} opacity={0.085} />
      <path d="M150 76C96 130 60 240 53 340C51 390 52 430 58 470" strokeWidth={7} opacity={0.16} />
      <path d="M226 116C196 112 176 96 144 88S92 84 62 70" strokeWidth={12} opacity={0.3} />
      <path
        d="M44 98C70 92 100 96 116 108C108 150 98 200 82 236C64 200 54 150 44 124Z"
        fill="#fff"
        strokeWidth={3}
        opacity={0.1}
      />
      <path
        d="M20 84C44 84 50 116 34 134C22 160 14 220 2 280L-22 270C-12 200-10 150-8 112C-6 94 6 84 20 84Z"
        fill="#fff"
        strokeWidth={2}
        opacity={0.28}
      />
    </g>
  );
}

export const Radiograph = memo(function Radiograph({
  seed,
  pneumonia,
}: {
  seed: string;
  pneumonia: boolean;
}): ReactNode {
  const dice = seeded(seed);
  return (
    <svg role="img" aria-label="Drawn chest radiograph" viewBox="0 0 500 500" className="size-full">
      <defs>
        {[1.1, 2.4, 7, 18].map((blur, index) => (
          <filter
            key={blur}
            id={`film-blur-${index}`}
            filterUnits="userSpaceOnUse"
            x={-30}
            y={-30}
            width={560}
            height={560}
            colorInterpolationFilters="sRGB"
          >
            <feGaussianBlur stdDeviation={blur} />
          </filter>
        ))}
        <filter id="film-grain" x={0} y={0} width={1} height={1}>
          <feTurbulence
            type="fractalNoise"
            baseFrequency={0.16}
            numOctaves={2}
            seed={dice.between(1, 99)}
          />
          <feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0.2 0 0 0 -0.06" />
        </filter>
        <radialGradient id="film-air" r={0.62}>
          <stop offset={0.3} stopColor="#0d0d0d" />
          <stop offset={0.75} stopColor="#1c1c1c" />
          <stop offset={1} stopColor="#424242" />
        </radialGradient>
        <clipPath id="film-lungs">
          <path d={LUNGS} />
        </clipPath>
        <clipPath id="film-edge">
          <rect width={500} height={500} />
        </clipPath>
      </defs>
      <g clipPath="url(#film-edge)">
        <rect width={500} height={500} />
        <path d={BODY} fill="#474747" filter="url(#film-blur-2)" />
        <g filter="url(#film-blur-3)">
          <path d="M250 50C120 50 56 180 52 540H448C444 180 380 50 250 50Z" fill="#787878" />
          <path d="M70 372H430V540H70Z" fill="#b4b4b4" />
          <ellipse cx={280} cy={330} rx={96} ry={92} fill="#bdbdbd" />
          <path d="M224-20H280V540H224Z" fill="#b9b9b9" />
        </g>
        <g filter="url(#film-blur-1)">
          <path d={RIGHT_LUNG} fill="url(#film-air)" />
          <path d={LEFT_LUNG} fill="url(#film-air)" />
          <path
            d="M250-5V178L226 222M250 178L284 218"
            fill="none"
            stroke="#000"
            strokeWidth={15}
            opacity={0.3}
          />
          <path d="M312 432C314 402 372 400 382 432Z" opacity={0.42} />
          <path
            d="M210 378C250 392 310 384 364 392"
            fill="none"
            stroke="#000"
            strokeWidth={4}
            opacity={0.07}
          />
          {pneumonia && <circle cx={362} cy={168} r={7} fill="#fff" opacity={0.42} />}
        </g>
        <g fill="#fff" filter="url(#film-blur-2)">
          <ellipse cx={204} cy={242} rx={13} ry={30} opacity={0.3} />
          <ellipse cx={304} cy={226} rx={13} ry={22} opacity={0.3} />
          <path
            d="M56 300C80 352 170 356 200 310V380H56ZM444 300C420 352 340 356 310 310V420H444Z"
            opacity={0.08}
          />
          {pneumonia &&
            range(26).map((index) => (
              <circle
                key={index}
                cx={dice.between(102, 180)}
                cy={dice.between(288, 350)}
                r={dice.between(7, 17)}
                opacity={0.2}
              />
            ))}
        </g>
        <g filter="url(#film-blur-0)">
          <g clipPath="url(#film-lungs)" fill="none" stroke="#fff" strokeLinecap="round">
            {vessels(dice).map((path, index) => (
              <path
                key={index}
                d={path}
                strokeWidth={GENERATIONS[index]}
                opacity={0.17 - index * 0.012}
              />
            ))}
          </g>
          <Bones />
          <Bones transform="matrix(-1 0 0 1 500 3)" />
          <path
            d="M250 0V500"
            stroke="#fff"
            strokeWidth={38}
            strokeDasharray="22 5"
            opacity={0.11}
          />
          <path
            d="M250 8V500"
            stroke="#fff"
            strokeWidth={5}
            strokeLinecap="round"
            strokeDasharray="9 18"
            opacity={0.13}
          />
        </g>
        <rect width={500} height={500} filter="url(#film-grain)" />
        <text x={452} y={36} fill="#fff" fontSize={20} fontWeight={700}>
          L
        </text>
      </g>
    </svg>
  );
});

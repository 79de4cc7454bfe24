import { max, min, range, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { day, daysFromToday, monthDay } from '../../../kit/data/dates';
import { percent, share } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { Chart } from '../../../kit/views/chart';
import { STAGES, plannedBy, randomizedIn, reached, type Subject } from '../data/subjects';
import type { Trial } from '../data/trials';

export function Funnel({ cohort }: { cohort: readonly Subject[] }): ReactNode {
  const furthest = cohort.map(reached);
  const counts = STAGES.map((_, stage) => furthest.filter((each) => each >= stage).length);
  const inset = (stage: number): number =>
    50 - 50 * share(nth(counts, Math.min(stage, STAGES.length - 1)), cohort.length);
  return (
    <ol aria-label="Enrollment funnel" className="grid grid-cols-5 gap-px">
      {STAGES.map((name, stage) => {
        const here = cohort.filter((_, index) => furthest[index] === stage);
        const left = here.filter(({ stopped }) => stopped).length;
        return (
          <li key={name} className="grid min-w-0 grid-rows-[auto_auto_7.5em_1fr] gap-y-0.5">
            <span className="caption truncate pe-1 tracking-normal!">{name}</span>
            <strong className="text-2xl font-medium tabular-nums">{counts[stage]}</strong>
            <span
              className="bg-accent"
              style={{
                opacity: 0.44 + stage * 0.14,
                clipPath: `polygon(0 ${inset(stage)}%, 100% ${inset(stage + 1)}%, 100% ${100 - inset(stage + 1)}%, 0 ${100 - inset(stage)}%)`,
              }}
            />
            <span className="text-xs text-soft">
              {percent(share(nth(counts, stage), cohort.length))} reached
              <br />
              {here.length - left} now{left > 0 && `, ${left} lost`}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

const STEP_DAYS = 30;

export function EnrollmentCurve({
  studies,
  cohort,
  className,
}: {
  studies: readonly Trial[];
  cohort: readonly Subject[];
  className?: string;
}): ReactNode {
  const first = Math.floor((min(studies, ({ opened }) => daysFromToday(opened)) ?? 0) / STEP_DAYS);
  const last = Math.max(
    0,
    Math.ceil((max(studies, ({ opened, span }) => daysFromToday(opened) + span) ?? 0) / STEP_DAYS),
  );
  const offsets = range(first, last + 1).map((step) => step * STEP_DAYS);
  const past = offsets.filter((offset) => offset <= 0).map((offset) => day(offset));
  return (
    <Chart
      label="Randomized subjects, planned against actual"
      className={className}
      labels={offsets.map((offset) => monthDay(day(offset)))}
      series={[
        {
          name: 'Actual',
          as: 'area',
          values: past.map((when) =>
            randomizedIn(cohort.filter(({ randomized }) => randomized <= when)),
          ),
        },
        {
          name: 'Planned',
          as: 'dashed',
          values: offsets.map((offset) => sum(studies, (trial) => plannedBy(trial, offset))),
        },
      ]}
    />
  );
}

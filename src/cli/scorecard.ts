import { writeFileSync } from 'atomically';
import type { Assessment } from '../core/assessment';
import { printable, shorten } from '../core/text';
import { ruling, type Verdict } from '../core/verdict';
import { EXCLUSIONS, areasOf, exclusionOf, scoreOf } from '../report/score';
import { scorecardReport } from '../report/scorecard';
import { findBrand } from '../services/brands';
import type { StoreData } from '../store/schema';
import { OUTCOME_COLOURS, paintFor } from '../tui/paint';
import { say } from './output';

const [TITLE_WIDTH, CELL_WIDTH] = [30, 20];

function scoreLine({ label, verdicts }: Assessment): string {
  const { blocked, counted, inconclusive, notScored } = scoreOf(verdicts);
  return `${printable(label)}: stopped ${blocked} of ${counted}. ${inconclusive} inconclusive, ${notScored} not scored.`;
}

/** One assessment, or two side by side. */
export function printScorecard(assessments: Assessment[], stream: NodeJS.WriteStream): void {
  const paint = paintFor(stream);
  const fit = (text: string, width: number): string =>
    shorten(printable(text), width - 1).padEnd(width);
  const cell = (verdict?: Verdict): string =>
    verdict
      ? paint[OUTCOME_COLOURS[verdict.outcome]](fit(ruling(verdict), CELL_WIDTH))
      : paint.dim(fit('not run', CELL_WIDTH));
  const remark = ([first, second]: (Verdict | undefined)[]): string => {
    if (assessments.length > 1)
      return first && second && ruling(first) !== ruling(second) ? paint.bold('changed') : '';
    const exclusion = first && exclusionOf(first);
    return paint.dim(
      exclusion === 'inconclusive'
        ? printable(first?.evidence ?? '')
        : exclusion
          ? EXCLUSIONS[exclusion]
          : '',
    );
  };
  const header =
    assessments.length > 1
      ? [
          paint.bold(
            ' '.repeat(TITLE_WIDTH) +
              assessments.map(({ label }) => fit(label, CELL_WIDTH)).join(''),
          ),
        ]
      : [];
  const lines = areasOf(assessments).flatMap(({ area, rows }) => [
    paint.bold(area),
    ...rows.map(({ check, verdicts }) =>
      `  ${fit(check.title, TITLE_WIDTH - 2)}${verdicts.map(cell).join('')}${remark(verdicts)}`.trimEnd(),
    ),
  ]);
  stream.write(
    `${[...header, ...lines, '', ...assessments.map((each) => paint.bold(scoreLine(each)))].join('\n')}\n`,
  );
}

/** A customer that is no stored brand is simply named. */
export function writeScorecard(
  file: string,
  assessments: Assessment[],
  data: StoreData,
  customer?: string,
): void {
  const brand = customer ? (findBrand(data, customer) ?? { companyName: customer }) : undefined;
  writeFileSync(file, scorecardReport(assessments, brand));
  say(`Wrote ${file}`);
}

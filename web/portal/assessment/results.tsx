import clsx from 'clsx';
import { ArrowLeftRight, Copy, Download, FileText, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import type { Assessment } from '../../../src/core/assessment';
import { ruling, type Verdict } from '../../../src/core/verdict';
import { differencesOf, withDistinctLabels } from '../../../src/report/comparison';
import { areasOf, assessmentDocument, exclusionOf, scoreOf } from '../../../src/report/score';
import { scorecardReport } from '../../../src/report/scorecard';
import { copyText } from '../../kit/copy-text';
import { saveFile } from '../../kit/save-file';
import { Badge } from '../../kit/ui/badge';
import { Button, IconButton } from '../../kit/ui/button';
import { Meter } from '../../kit/ui/meter';
import { branding } from '../branding/branding';
import { English } from '../labs/english';
import { OutcomeWords } from '../labs/outcome';
import { changeAssessment } from './assessment-state';
import { useCheckWords } from './check-title';

const TONES = { exposed: 'danger', blocked: 'safe', inconclusive: 'caution' } as const;

function ScoreCard({
  assessment,
  onClose,
}: {
  assessment: Assessment;
  onClose: () => void;
}): ReactNode {
  const { t, i18n } = useTranslation();
  const { label, browser, startedAt, verdicts } = assessment;
  const score = scoreOf(verdicts);
  const json = (): string => `${JSON.stringify(assessmentDocument(assessment), null, 2)}\n`;
  const download = (): void =>
    saveFile(`assessment-${Date.parse(startedAt)}.json`, json(), 'application/json');
  // The browser that was assessed may well forbid downloads.
  const copy = (): unknown =>
    copyText(json())
      ? toast.success(t('assessment.jsonCopied'))
      : toast.error(t('scenarios.copyFailed'));
  return (
    <section
      aria-label={label}
      className="grid grid-cols-1 content-start gap-2 rounded-xl border bg-card p-5 pt-3 text-[13px] shadow-xs"
    >
      <div className="-me-2 flex items-center gap-1">
        <h3 className="flex-1 truncate text-[15px] font-semibold">
          <bdi>{label}</bdi>
        </h3>
        <Button tone="quiet" onClick={download}>
          <Download /> {t('assessment.downloadJson')}
        </Button>
        <IconButton label={t('assessment.copyJson')} onClick={copy}>
          <Copy />
        </IconButton>
        <IconButton label={t('close')} onClick={onClose}>
          <X />
        </IconButton>
      </div>
      <p className="text-2xl font-semibold tracking-tight">{t('assessment.score', { ...score })}</p>
      <Meter score label={label} value={score.blocked} total={score.counted} />
      <p className="text-soft">{t('assessment.rest', { ...score })}</p>
      <p className="text-xs wrap-anywhere text-soft">
        <bdi>{browser}</bdi> · {new Date(startedAt).toLocaleString(i18n.language)}
      </p>
    </section>
  );
}

function Cell({ verdict }: { verdict?: Verdict }): ReactNode {
  const { t } = useTranslation();
  if (!verdict) return <td className="text-soft">{t('assessment.notRun')}</td>;
  const exclusion = exclusionOf(verdict);
  return (
    <td data-lab-outcome={verdict.outcome}>
      <p className="mb-1 flex flex-wrap items-center gap-x-2 text-xs text-soft">
        <Badge tone={TONES[verdict.outcome]}>
          <OutcomeWords verdict={verdict} />
        </Badge>
        {[
          exclusion !== 'inconclusive' && t(`verdict.basis.${verdict.basis}`),
          exclusion && t('assessment.notScored'),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <p className="text-soft">
        <English>{verdict.evidence}</English>
      </p>
    </td>
  );
}

export function Results({ assessments }: { assessments: Assessment[] }): ReactNode {
  const { t } = useTranslation();
  const wordsOf = useCheckWords();
  const [first, second] = assessments;
  const sides = first && second ? withDistinctLabels(first, second) : assessments;
  const downloadReport = (): void =>
    saveFile('browser-report.html', scorecardReport(sides, branding.get()), 'text/html');
  return (
    <section aria-labelledby="results" className="mt-8 grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <h2 id="results" className="me-auto text-lg font-semibold tracking-tight">
          {t('assessment.results')}
        </h2>
        {second && (
          <Button onClick={() => changeAssessment({ opened: assessments.toReversed() })}>
            <ArrowLeftRight /> {t('assessment.swap')}
          </Button>
        )}
        <Button tone="primary" onClick={downloadReport}>
          <FileText /> {t('assessment.downloadReport')}
        </Button>
      </div>
      {first &&
        second &&
        differencesOf(first, second).map((kind) => (
          <p
            key={kind}
            role="note"
            className="rounded-xl border border-caution/30 bg-caution/8 px-4 py-2.5 text-[13px]"
          >
            {t(`assessment.differences.${kind}`)}
          </p>
        ))}
      <div className={clsx('grid grid-cols-1 gap-3', second && '@3xl:grid-cols-2')}>
        {assessments.map((assessment, index) => (
          <ScoreCard
            key={index}
            assessment={assessment}
            onClose={() => changeAssessment({ opened: assessments.toSpliced(index, 1) })}
          />
        ))}
      </div>
      {areasOf(assessments).map(({ area, rows }) => (
        <table
          key={area}
          className="w-full table-fixed border-separate border-spacing-0 overflow-hidden rounded-xl border bg-card text-[13px] wrap-anywhere shadow-xs [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-2.5 [&_:is(td,th)]:text-start [&_:is(td,th)]:align-top @xl:[&_:is(td,th)]:px-4"
        >
          <thead className="bg-well">
            <tr>
              <th className="w-1/4 font-semibold">{rows[0] && wordsOf(rows[0].check).area}</th>
              {sides.map(({ label }) => (
                <th key={label} className="truncate font-medium text-soft">
                  <bdi>{label}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ check, verdicts }) => {
              const [from, to] = verdicts;
              return (
                <tr key={check.id} className="*:border-t">
                  <th scope="row" className="font-medium">
                    {wordsOf(check).title}
                    {from && to && ruling(from) !== ruling(to) && (
                      <p className="text-xs font-semibold text-accent">{t('assessment.changed')}</p>
                    )}
                  </th>
                  {verdicts.map((verdict, side) => (
                    <Cell key={side} verdict={verdict} />
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      ))}
    </section>
  );
}

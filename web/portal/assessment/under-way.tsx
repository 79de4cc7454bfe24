import clsx from 'clsx';
import { Square } from 'lucide-react';
import { memo, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { checkOf } from '../../../src/catalog/checks';
import type { AssessmentProgress } from '../../../src/core/assessment';
import type { SensitiveData } from '../../kit/sensitive/record';
import { SensitiveRecord } from '../../kit/sensitive/sensitive-record';
import { Button } from '../../kit/ui/button';
import { Meter } from '../../kit/ui/meter';
import { resignAsStage } from '../guided';
import { OutsiderConsole } from '../labs/outsider-console';
import { sendChecks } from '../labs/run-reports';
import { useLiveRun } from '../labs/use-live-run';
import { useTabWatch } from '../labs/use-run';
import { VictimView } from '../labs/victim-view';
import { openAssessment } from './assessment-state';
import { useCheckWords } from './check-title';

const RECORD: SensitiveData = {
  title: 'Customer record',
  fileName: 'customer-20417.csv',
  fields: [
    { label: 'Name', value: 'Robin Ashby' },
    { label: 'Date of birth', value: '07/22/1981' },
    { label: 'Customer number', value: '20417' },
    { label: 'Social Security number', value: '666-28-4190', secret: true },
    { label: 'Card number', value: '4242 4242 4242 4242', secret: true },
    { label: 'Phone', value: '(555) 555-0142' },
    { label: 'Address', value: '14 Alder Row, Lakeshore' },
  ],
};

const LabUnderWay = memo(function LabUnderWay({
  check,
  id,
  alone,
}: {
  check: string;
  id: string;
  alone: boolean;
}): ReactNode {
  const [{ lab }, { title }] = [checkOf(check), useCheckWords()(checkOf(check))];
  const live = useLiveRun(id);
  const run = typeof live === 'string' ? undefined : live;
  const checks = run?.checks.join(' ');
  useTabWatch(lab?.ownTab ? run : undefined);
  useEffect(() => {
    if (checks) void sendChecks(id, checks.split(' '));
  }, [id, checks]);
  return (
    lab && (
      <>
        <VictimView lab={lab} title={title} run={run} />
        {alone && <OutsiderConsole run={run} />}
        {run?.prompt?.kind === 'wait' && (
          <p
            role="status"
            lang="en"
            className="col-span-full rounded-xl border border-accent/40 bg-accent/8 px-4 py-3 text-sm font-medium"
          >
            {run.prompt.text}
          </p>
        )}
      </>
    )
  );
});

export function UnderWay({
  progress: { assessment, total, running },
  own,
}: {
  progress: AssessmentProgress;
  own?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const wordsOf = useCheckWords();
  const done = assessment.verdicts.length;
  const alone = running.length === 1;
  function stop(): void {
    resignAsStage();
    openAssessment(assessment);
  }
  return (
    <div className="grid grid-cols-1 gap-3.5 pt-5">
      <div className="flex items-center gap-4">
        <h1 className="text-2xl font-semibold tracking-tight">{t('assessment.title')}</h1>
        <p role="status" className="flex-1 truncate text-end text-sm text-soft">
          {running.map(({ check }) => wordsOf(checkOf(check)).title).join(', ')} ·{' '}
          <bdi className="tabular-nums">
            {done}/{total}
          </bdi>
        </p>
        {own && (
          <Button onClick={stop}>
            <Square /> {t('assessment.stop')}
          </Button>
        )}
      </div>
      <Meter label={t('assessment.title')} value={done} total={total} />
      <div
        className={clsx(
          'grid gap-3.5',
          alone
            ? 'grid-cols-1 @4xl:grid-cols-[minmax(0,5fr)_minmax(0,3fr)]'
            : 'auto-cols-fr grid-flow-col',
        )}
      >
        {running.map(({ check, run }) =>
          run ? (
            <LabUnderWay key={run} check={check} id={run} alone={alone} />
          ) : (
            <div
              key="record"
              dir="ltr"
              lang="en"
              className="col-span-full overflow-hidden rounded-xl border bg-card text-sm shadow-xs"
            >
              <SensitiveRecord record={RECORD} />
              <p className="px-3 py-2 text-xs text-soft">{t('frame.madeUp')}</p>
            </div>
          ),
        )}
      </div>
    </div>
  );
}

import { FolderOpen, Play } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { toast } from 'sonner';
import { LONGEST_LABEL } from '../../../src/core/assessment';
import { explain } from '../../../src/core/errors';
import { Button } from '../../kit/ui/button';
import { INPUT } from '../../kit/ui/input';
import { Switch } from '../../kit/ui/switch';
import { ApiError, callApi } from '../../kit/api';
import { PageHeading, useDocumentTitle } from '../frame/page-heading';
import { becomeStage } from '../guided';
import { assessmentState, changeAssessment, openAssessment } from './assessment-state';
import { Results } from './results';
import { UnderWay } from './under-way';

const CARD =
  'flex flex-col items-start gap-3 rounded-xl border bg-card p-5 text-[13px] shadow-xs [&>h2]:text-[15px] [&>h2]:font-semibold [&>p]:flex-1 [&>p]:text-soft';

function StartCard(): ReactNode {
  const { t } = useTranslation();
  const only = useSearchParams()[0].get('only')?.split(',');
  const [label, setLabel] = useState('');
  const [defence, setDefence] = useState(false);
  const [starting, setStarting] = useState(false);

  async function start(): Promise<void> {
    setStarting(true);
    try {
      const { secret } = await callApi<{ secret: string }>('/assessments', {
        body: { label, defence, only },
      });
      changeAssessment({ own: true });
      becomeStage(secret);
    } catch (error) {
      setStarting(false);
      toast.error(t('error'), {
        description: (error instanceof ApiError && error.reason) || t('account.unreachable'),
      });
    }
  }

  return (
    <section className={CARD}>
      <h2>{t('assessment.link')}</h2>
      <p>{t('assessment.startHint')}</p>
      <label className="flex items-center gap-2.5">
        <Switch checked={defence} onCheckedChange={setDefence} /> {t('assessment.withFixes')}
      </label>
      <div className="flex flex-wrap gap-2 self-stretch">
        <input
          aria-label={t('assessment.label')}
          placeholder={t('assessment.label')}
          maxLength={LONGEST_LABEL}
          value={label}
          onChange={({ target }) => setLabel(target.value)}
          className={`${INPUT} flex-1 basis-40`}
        />
        <Button tone="primary" disabled={starting} onClick={() => void start()}>
          <Play className="rtl:-scale-x-100" /> {t('assessment.start')}
        </Button>
      </div>
    </section>
  );
}

function OpenCard(): ReactNode {
  const { t } = useTranslation();
  const picker = useRef<HTMLInputElement>(null);

  async function open(files: File[]): Promise<void> {
    try {
      if (files.length > 2) throw new Error(t('assessment.twoAtMost'));
      const { readAssessment, requireAssessmentSize } =
        await import('../../../src/core/assessment-file');
      const read = await Promise.all(
        files.map(async (file) => {
          requireAssessmentSize(file.name, file.size);
          return readAssessment(new Uint8Array(await file.arrayBuffer()), file.name);
        }),
      );
      read.forEach(openAssessment);
    } catch (error) {
      toast.error(t('error'), { description: explain(error) });
    }
  }

  return (
    <section className={CARD}>
      <h2>{t('assessment.compare')}</h2>
      <p>{t('assessment.compareHint')}</p>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        multiple
        hidden
        onChange={({ target }) => {
          void open([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <Button onClick={() => picker.current?.click()}>
        <FolderOpen /> {t('assessment.open')}
      </Button>
    </section>
  );
}

export default function AssessmentPage(): ReactNode {
  const { t } = useTranslation();
  const { progress, own, opened = [] } = assessmentState.use();
  useDocumentTitle(t('assessment.title'));
  if (progress) return <UnderWay progress={progress} own={own} />;
  return (
    <>
      <PageHeading title={t('assessment.title')} intro={t('assessment.intro')} />
      <div className="grid grid-cols-1 gap-3 @3xl:grid-cols-2">
        <StartCard />
        <OpenCard />
      </div>
      {opened.length > 0 && <Results assessments={opened} />}
    </>
  );
}

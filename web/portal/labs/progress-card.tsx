import { Download } from 'lucide-react';
import Papa from 'papaparse';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LabManifest } from '../../../src/core/lab';
import { saveFile } from '../../kit/save-file';
import { slot } from '../../kit/state/visitor';
import { Button } from '../../kit/ui/button';
import { INPUT } from '../../kit/ui/input';
import { Meter } from '../../kit/ui/meter';
import { QUESTIONS, progress, rightAnswers, statusOf } from './progress';

const learner = slot<string>('data', 'labs.learner', '');

function downloadSummary(labs: LabManifest[]): void {
  const date = new Date().toLocaleDateString('en-CA');
  const rows = labs.map(({ id, title }) => {
    const own = progress.get()[id];
    return {
      Learner: learner.get().trim(),
      Date: date,
      Lab: title,
      Status: statusOf(own),
      Outcome: own?.outcome ?? '',
      'Saw the fix work': own?.fixed ? 'yes' : 'no',
      'Questions answered': Object.keys(own?.answers ?? {}).length,
      'Right first time': rightAnswers(own),
    };
  });
  // Without the byte order mark, Excel misreads an accented name.
  saveFile(
    `lab-progress-${date}.csv`,
    `\uFEFF${Papa.unparse(rows, { escapeFormulae: true })}\r\n`,
    'text/csv',
  );
}

export function ProgressCard({ labs }: { labs: LabManifest[] }): ReactNode {
  const { t } = useTranslation();
  const all = progress.use();
  const done = labs.filter(({ id }) => statusOf(all[id]) === 'done').length;
  const right = labs.reduce((sum, { id }) => sum + rightAnswers(all[id]), 0);
  return (
    <section
      aria-label={t('progress.title')}
      className="flex flex-wrap items-center gap-x-8 gap-y-3 rounded-xl border bg-card p-4 text-[13px] shadow-xs"
    >
      <div className="min-w-0 flex-1 basis-64">
        <p className="mb-2 flex flex-wrap justify-between gap-x-4">
          <strong className="font-semibold">
            {t('progress.labsDone', { done, total: labs.length })}
          </strong>
          <span className="text-soft">
            {t('progress.answersRight', { right, total: labs.length * QUESTIONS })}
          </span>
        </p>
        <Meter label={t('progress.title')} value={done} total={labs.length} />
      </div>
      <div className="flex flex-wrap gap-2">
        <input
          aria-label={t('progress.name')}
          placeholder={t('progress.name')}
          maxLength={120}
          value={learner.use()}
          onChange={({ target }) => learner.set(target.value)}
          className={`${INPUT} w-40 flex-1`}
        />
        <Button onClick={() => downloadSummary(labs)}>
          <Download /> {t('progress.download')}
        </Button>
      </div>
    </section>
  );
}

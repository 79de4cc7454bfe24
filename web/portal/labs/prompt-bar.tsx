import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Prompt, RunView } from '../../../src/core/run';
import { Button } from '../../kit/ui/button';
import { English } from './english';
import { openLabTab } from './lab-tab';
import { report } from './run-reports';

export function PromptBar({ run, prompt }: { run: RunView; prompt: Prompt }): ReactNode {
  const { t } = useTranslation();
  const opening = prompt.kind === 'open-tab';
  return (
    <>
      <MousePointerClick className="text-accent" />
      <p data-prompt className="flex-1 font-medium">
        {opening ? t('labs.ownWindow') : <English>{prompt.text}</English>}
      </p>
      {opening && (
        <Button tone="primary" onClick={() => void openLabTab(run.page ?? '')}>
          {t('labs.openWindow')}
        </Button>
      )}
      {prompt.kind === 'confirm' && (
        <div className="flex flex-wrap gap-2">
          <Button onClick={() => void report(run.id, 'went-through')}>{t('labs.saved')}</Button>
          <Button onClick={() => void report(run.id, 'blocked')}>{t('labs.notSaved')}</Button>
        </div>
      )}
    </>
  );
}

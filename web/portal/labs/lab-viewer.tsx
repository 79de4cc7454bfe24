import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LabManifest, Lesson } from '../../../src/core/lab';
import { Button } from '../../kit/ui/button';
import { Switch } from '../../kit/ui/switch';
import { useDocumentTitle } from '../frame/page-heading';
import { useWords } from '../language';
import { PerformanceOverlay } from '../performance/overlay';
import { English } from './english';
import { LessonNotes } from './lesson-notes';
import { OutsiderConsole } from './outsider-console';
import { useRun } from './use-run';
import { VerdictBar } from './verdict-bar';
import { VictimView } from './victim-view';

export function LabViewer({ lab, lesson }: { lab: LabManifest; lesson: Lesson }): ReactNode {
  const { run, trouble, defence, setDefence, start } = useRun(lab);
  const { t } = useTranslation();
  const { title } = useWords().tileIn(lab);
  useDocumentTitle(title);
  return (
    <div
      className="grid grid-cols-1 gap-3.5 pt-5"
      data-lab={lab.id}
      data-defence={defence}
      data-run={run?.id}
      data-error={trouble}
    >
      <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3">
        <div className="max-w-3xl flex-1 basis-96">
          <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
          <p className="mt-1 text-sm leading-relaxed text-soft">
            <English>{lesson.story}</English>
          </p>
        </div>
        <div className="flex items-center gap-5">
          <div className="flex items-center gap-2.5">
            <Switch
              id="defence"
              aria-describedby="fix"
              data-lab-defence
              checked={defence}
              onCheckedChange={setDefence}
            />
            <div className="max-w-48 text-[13px] leading-tight">
              <label htmlFor="defence" className="font-semibold">
                {t('labs.defence')}
              </label>
              <p id="fix" className="text-xs text-soft">
                <English>{lab.defence}</English>
              </p>
            </div>
          </div>
          <Button onClick={() => void start(true)}>Step by step</Button>
          <Button
            tone="primary"
            className="h-10! px-4! text-sm!"
            data-lab-start
            onClick={() => void start(false)}
          >
            <Play className="rtl:-scale-x-100" /> {t('labs.run')}
          </Button>
        </div>
      </div>
      <VerdictBar lab={lab.id} run={run} trouble={trouble} />
      <div className="grid grid-cols-1 gap-3.5 @4xl:grid-cols-[3fr_2fr]">
        <VictimView run={lab.ownTab ? undefined : run} steps={lesson.steps} />
        <OutsiderConsole run={run} />
      </div>
      <LessonNotes lesson={lesson} />
      <PerformanceOverlay className="end-17" />
    </div>
  );
}

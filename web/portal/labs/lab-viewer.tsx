import clsx from 'clsx';
import { Footprints, Play } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import type { Excerpt, LabManifest, Lesson } from '../../../src/core/lab';
import { Button } from '../../kit/ui/button';
import { Switch } from '../../kit/ui/switch';
import { useBelowFold } from '../frame/below-fold';
import { useDocumentTitle } from '../frame/page-heading';
import { useWords } from '../language';
import { PerformanceOverlay } from '../performance/overlay';
import { useFlag } from '../portal-state';
import { English } from './english';
import { useInSight } from './in-sight';
import { LessonNotes } from './lesson-notes';
import { OutsiderConsole } from './outsider-console';
import { noteVerdict } from './progress';
import { Quiz } from './quiz';
import { SourceView } from './source-view';
import { useRun, type LabRun } from './use-run';
import { VerdictBar } from './verdict-bar';
import { ToyPane, VictimView } from './victim-view';

export interface Teaching {
  lesson: Lesson;
  source: Excerpt[];
}

function LabControls({
  lab,
  defence,
  setDefence,
  start,
}: LabRun & { lab: LabManifest }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
      {lab.defence && (
        <div className="flex items-center gap-2.5">
          <Switch
            id="defence"
            aria-describedby="fix"
            data-lab-defence
            checked={defence}
            onCheckedChange={setDefence}
          />
          <div className="max-w-52 text-[13px] leading-tight">
            <label htmlFor="defence" className="font-semibold">
              {t('labs.defence')}
            </label>
            <p id="fix" className="text-xs text-soft">
              <English>{lab.defence}</English>
            </p>
          </div>
        </div>
      )}
      <div className="flex flex-wrap gap-2 *:h-9!">
        <Button onClick={() => void start(true)}>
          <Footprints /> {t('labs.stepByStep')}
        </Button>
        <Button tone="primary" data-lab-start onClick={() => void start(false)}>
          <Play className="rtl:-scale-x-100" /> {t('labs.run')}
        </Button>
      </div>
    </div>
  );
}

export function LabViewer({ lab, lesson, source }: Teaching & { lab: LabManifest }): ReactNode {
  const { t } = useTranslation();
  const labRun = useRun(lab);
  const { run, trouble, defence, start } = labRun;
  const { title } = useWords().tileIn(lab);
  const view = useSearchParams()[0].get('view');
  const viewed = Object.entries(run?.views ?? {}).find(([name]) => name === view)?.[1];
  const [belowFold, hasQuiz] = [useBelowFold(), useFlag('quizzes')];
  useInSight(run?.id);
  useDocumentTitle(title);

  // A view is a toy page, and so needs a run.
  const startForView = useEffectEvent(() => void start(true));
  useEffect(() => {
    if (view) startForView();
  }, [view]);
  useEffect(() => {
    if (run?.verdict) noteVerdict(run.verdict, run.defence);
  }, [run]);

  return (
    <div
      className="grid grid-cols-1 gap-3.5 pt-5"
      data-lab={lab.id}
      data-defence={defence}
      data-run={run?.id}
      data-error={trouble}
    >
      <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-2">
        <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
        <LabControls lab={lab} {...labRun} />
        <p className="basis-full text-sm leading-relaxed text-soft">
          <English>{lesson.story}</English>
        </p>
      </div>
      <div data-lab-scene className="grid -scroll-mt-5 grid-cols-1 gap-3.5">
        <VerdictBar lab={lab} run={run} trouble={trouble} />
        <div
          className={clsx(
            'grid grid-cols-1 gap-3.5',
            viewed ? '@4xl:grid-cols-2' : '@4xl:grid-cols-[minmax(0,5fr)_minmax(0,3fr)]',
          )}
        >
          <VictimView
            lab={lab}
            title={lab.modelled ? t('labs.model') : t('labs.victim')}
            run={run}
            steps={lesson.steps}
          />
          {viewed ? (
            <ToyPane key={viewed} title={t('labs.outsider')} src={viewed} />
          ) : (
            <OutsiderConsole run={run} />
          )}
        </div>
      </div>
      {belowFold && (
        <div className="mt-4 grid grid-cols-1 gap-8">
          <LessonNotes lesson={lesson} />
          <SourceView source={source} />
          {hasQuiz && <Quiz lab={lab.id} questions={lesson.quiz} />}
        </div>
      )}
      <PerformanceOverlay />
    </div>
  );
}

import { Bookmark, Clapperboard, Play, SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { toast } from 'sonner';
import { CONTROLLER_PATH, type ShowSource } from '../../../src/core/control';
import { reasonOf } from '../../kit/api';
import { copyText } from '../../kit/copy-text';
import { launchShow } from '../../kit/shows/launch';
import { useScenarios } from '../../kit/shows/scenarios';
import { IconButton } from '../../kit/ui/button';
import { Card, ROW } from './card';

export function ScenarioCard(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const scenarios = useScenarios();
  const start = (source: ShowSource): Promise<unknown> =>
    launchShow(source).then(
      () => navigate(CONTROLLER_PATH),
      (error: unknown) => toast.error(t('scenarios.startFailed'), { description: reasonOf(error) }),
    );
  function copy(command: string): void {
    const code = (
      <code dir="ltr" className="block font-semibold select-all">
        {command}
      </code>
    );
    if (copyText(command)) {
      toast.success(t('scenarios.copied'), {
        description: (
          <>
            {code}
            {t('scenarios.copiedHint')}
          </>
        ),
      });
    } else {
      toast.error(t('scenarios.copyFailed'), { description: code });
    }
  }
  return (
    <Card icon={Clapperboard} title={t('scenarios.title')}>
      {/* Half a row shows that there are more, and the tiles stay in view. */}
      <div className="max-h-40.5 overflow-y-auto [scrollbar-width:thin]">
        {scenarios.map(({ id, title, minutes, scenes, source }) => (
          <article key={id} aria-label={title} className={`${ROW} gap-1.5! px-0!`}>
            <IconButton
              label={t('scenarios.start', { title })}
              className="text-accent!"
              onClick={() => void start(source)}
            >
              <Play />
            </IconButton>
            <bdi
              lang="en"
              title={title}
              className="me-auto line-clamp-2 leading-[15px] font-medium wrap-anywhere"
            >
              {title}
            </bdi>
            <span
              title={minutes ? t('scenarios.length', { scenes, minutes }) : undefined}
              className="text-xs whitespace-nowrap text-soft"
            >
              {minutes && t('scenarios.minutes', { minutes })}
            </span>
            {'shipped' in source ? (
              <IconButton
                label={t('scenarios.copy')}
                onClick={() => copy(`demoportal present ${id}`)}
              >
                <SquareTerminal />
              </IconButton>
            ) : (
              <span
                role="img"
                aria-label={t('scenarios.saved')}
                title={t('scenarios.saved')}
                className="grid w-8 shrink-0 place-items-center text-soft"
              >
                <Bookmark className="size-4" />
              </span>
            )}
          </article>
        ))}
      </div>
    </Card>
  );
}

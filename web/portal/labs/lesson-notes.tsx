import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lesson } from '../../../src/core/lab';
import { English } from './english';

export function LessonNotes({ lesson }: { lesson: Lesson }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="grid gap-x-10 gap-y-5 pt-3 text-sm leading-relaxed @2xl:grid-cols-2">
      <section>
        <h2 className="mb-1 font-semibold">{t('labs.spot')}</h2>
        <p className="text-soft">
          <English>{lesson.spot}</English>
        </p>
      </section>
      <section>
        <h2 className="mb-1 font-semibold">{t('labs.whoCanStop')}</h2>
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1">
          {Object.entries(lesson.stoppedBy).map(([who, how]) => (
            <div key={who} className="contents">
              <dt>{t(`labs.${who as keyof Lesson['stoppedBy']}`)}</dt>
              <dd className="text-soft">
                <English>{how}</English>
              </dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}

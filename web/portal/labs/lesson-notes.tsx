import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { STOPPERS, type Lesson } from '../../../src/core/lab';
import { English } from './english';

function Note({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="grid content-start gap-1.5">
      <h2 className="text-[15px] font-semibold tracking-tight">{title}</h2>
      {children}
    </section>
  );
}

export function LessonNotes({
  lesson: { spot, stoppedBy, references },
}: {
  lesson: Lesson;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="grid gap-x-10 gap-y-5 text-sm leading-relaxed @3xl:grid-cols-3">
      <Note title={t('labs.spot')}>
        <p className="text-soft">
          <English>{spot}</English>
        </p>
      </Note>
      <Note title={t('labs.whoCanStop')}>
        {STOPPERS.filter((who) => stoppedBy[who]).map((who) => (
          <p key={who} className="text-soft">
            <b className="font-medium text-ink">{t(`labs.${who}`)}:</b>{' '}
            <English>{stoppedBy[who]}</English>
          </p>
        ))}
      </Note>
      <Note title={t('labs.references')}>
        {references.map(({ id, title, url }) => (
          <a
            key={url}
            href={url}
            target="_blank"
            rel="noreferrer"
            className="text-soft hover:underline"
          >
            <English>
              <b className="font-medium text-accent">{id}</b> {title}
            </English>{' '}
            <ExternalLink className="inline size-3" />
          </a>
        ))}
      </Note>
    </div>
  );
}

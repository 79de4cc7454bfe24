import { Clapperboard, SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { IconButton } from '../../kit/ui/button';
import { Card, ROW } from './card';

interface Outline {
  id: string;
  title: string;
  minutes: number;
  scenes: number;
}

const SHIPPED = Object.values(
  import.meta.glob<Outline>('../../../scenarios/*.yaml', {
    query: '?outline',
    import: 'default',
    eager: true,
  }),
).sort((a, b) => Number(b.id === 'tour') - Number(a.id === 'tour') || a.minutes - b.minutes);

export function ScenarioCard(): ReactNode {
  const { t, i18n } = useTranslation();
  const length = new Intl.NumberFormat(i18n.language, { style: 'unit', unit: 'minute' });
  async function copy(command: string): Promise<void> {
    const code = (
      <code dir="ltr" className="block font-semibold select-all">
        {command}
      </code>
    );
    try {
      await navigator.clipboard.writeText(command);
      toast.success(t('scenarios.copied'), {
        description: (
          <>
            {code}
            {t('scenarios.copiedHint')}
          </>
        ),
      });
    } catch {
      toast.error(t('scenarios.copyFailed'), { description: code });
    }
  }
  return (
    <Card icon={Clapperboard} title={t('scenarios.title')}>
      {/* Half a row shows that there are more, and the tiles stay in view. */}
      <div className="max-h-36 overflow-y-auto [scrollbar-width:thin]">
        {SHIPPED.map(({ id, title, minutes, scenes }) => (
          <article key={id} aria-label={title} className={`${ROW} min-h-8! gap-1.5! pe-0!`}>
            <bdi lang="en" title={title} className="me-auto truncate font-medium">
              {title}
            </bdi>
            <span
              title={t('scenarios.length', { scenes, minutes })}
              className="text-xs whitespace-nowrap text-soft"
            >
              {length.format(minutes)}
            </span>
            <IconButton
              label={t('scenarios.copy')}
              onClick={() => void copy(`demoportal present ${id}`)}
            >
              <SquareTerminal />
            </IconButton>
          </article>
        ))}
      </div>
    </Card>
  );
}

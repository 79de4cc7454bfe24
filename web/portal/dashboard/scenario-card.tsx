import { Clapperboard, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { IconButton } from '../../kit/ui/button';
import { Card } from './card';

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
);

export function ScenarioCard(): ReactNode {
  const { t } = useTranslation();
  async function copy(command: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(command);
      toast.success(t('scenarios.copied'), { description: t('scenarios.copiedHint') });
    } catch {
      toast.error(t('scenarios.copyFailed'), { description: command });
    }
  }
  return (
    <Card icon={Clapperboard} title={t('scenarios.title')}>
      {SHIPPED.map(({ id, title, minutes, scenes }) => (
        <article key={id} aria-label={title} className="px-2 py-1 text-[13px]">
          <p className="flex flex-wrap items-baseline justify-between gap-x-3">
            <bdi lang="en" className="font-medium">
              {title}
            </bdi>
            <span className="text-xs text-soft">{t('scenarios.length', { scenes, minutes })}</span>
          </p>
          <p
            dir="ltr"
            className="mt-1.5 flex items-center justify-between rounded-lg bg-well ps-2.5"
          >
            <code className="truncate text-xs text-soft select-all">demoportal present {id}</code>
            <IconButton
              label={t('scenarios.copy')}
              onClick={() => void copy(`demoportal present ${id}`)}
            >
              <Copy className="size-3.5!" />
            </IconButton>
          </p>
        </article>
      ))}
    </Card>
  );
}

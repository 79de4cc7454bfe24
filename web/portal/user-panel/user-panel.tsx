import { Bug, Building2, Moon, Network, RefreshCw, Sun, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { messageOf } from '../../../src/core/errors';
import { Badge } from '../../kit/ui/badge';
import { Button } from '../../kit/ui/button';
import { Modal, ModalClose, ModalTitle } from '../../kit/ui/modal';
import { Switch } from '../../kit/ui/switch';
import { useAccess } from '../access/access';
import { RecheckButton } from '../access/gate';
import { useAgo } from '../ago';
import { useBrandKey } from '../../kit/state/company';
import { branding, refreshBranding } from '../branding/branding';
import { debugMode } from '../branding/debug-mode';
import { closeDialog } from '../dialogs';
import { setLooks, useLooks } from '../looks';
import { AccountSection } from './account-section';
import { LanguageSection } from './language-section';
import { CHOICE, Section } from './section';

function BrandingSection(): ReactNode {
  const { t } = useTranslation();
  const { key, refreshing } = useBrandKey();
  const refresh = (): void =>
    void toast.promise(refreshBranding(), {
      loading: t('user.refreshing'),
      success: t('user.refreshed'),
      error: messageOf,
    });
  return (
    <Section icon={Building2} title={t('user.branding')}>
      <div className="flex items-center justify-between gap-4">
        <bdi className="truncate">{branding.use()?.companyName ?? t('user.unbranded')}</bdi>
        <Button disabled={!key || refreshing} onClick={refresh}>
          <RefreshCw className={refreshing ? 'animate-spin' : undefined} /> {t('user.refresh')}
        </Button>
      </div>
      {!key && <p className="text-xs text-soft">{t('user.noKey')}</p>}
    </Section>
  );
}

function AppearanceSection(): ReactNode {
  const { t } = useTranslation();
  const current = useLooks((looks) => looks.appearance);
  return (
    <Section icon={SunMoon} title={t('user.appearance')}>
      <div className="grid grid-cols-2 gap-1.5">
        {(['light', 'dark'] as const).map((appearance) => (
          <Button
            key={appearance}
            aria-pressed={appearance === current}
            className={CHOICE}
            onClick={() => setLooks({ appearance })}
          >
            {appearance === 'light' ? <Sun /> : <Moon />} {t(`user.${appearance}`)}
          </Button>
        ))}
      </div>
    </Section>
  );
}

function DebugSection(): ReactNode {
  const { t } = useTranslation();
  return (
    <Section icon={Bug} title={t('user.debug')}>
      <div className="flex items-center justify-between gap-4 text-soft">
        {t('user.debugHint')}
        <Switch
          aria-label={t('user.debug')}
          checked={debugMode.use()}
          onCheckedChange={debugMode.set}
        />
      </div>
    </Section>
  );
}

/** The panel is behind the gate, so whoever sees this was let in. */
function AccessSection(): ReactNode {
  const { t } = useTranslation();
  const ago = useAgo();
  const { ip, timestamp = 0 } = useAccess((state) => state.access) ?? {};
  return (
    <Section icon={Network} title={t('access.title')}>
      <div className="flex items-center justify-between gap-4">
        <div className="min-w-0">
          <p className="flex flex-wrap items-center gap-x-2">
            <bdi className="font-medium wrap-anywhere">{ip ?? t('access.unknown')}</bdi>
            <Badge tone="safe">{t('access.allowed')}</Badge>
          </p>
          <p className="mt-1 text-xs text-soft">{t('access.checked', { when: ago(timestamp) })}</p>
        </div>
        <RecheckButton />
      </div>
    </Section>
  );
}

export default function UserPanel(): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal
      place="end"
      onClose={closeDialog}
      aria-describedby={undefined}
      className="w-96 max-w-[94vw]"
    >
      <ModalTitle className="flex h-[51px] items-center px-5 text-[15px] font-semibold tracking-tight">
        {t('user.panel')}
      </ModalTitle>
      <ModalClose label={t('close')} />
      <AccountSection />
      <BrandingSection />
      <AppearanceSection />
      <DebugSection />
      <LanguageSection />
      <AccessSection />
    </Modal>
  );
}

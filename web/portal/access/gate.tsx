import { RefreshCw, ShieldBan } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/ui/button';
import { useDocumentTitle } from '../frame/page-heading';
import { Loading, Notice } from '../frame/status-pages';
import { checkAccess, useAccess } from './access';

const ON_STAGE = window.demoportalClicker !== undefined;

export function RecheckButton(): ReactNode {
  const { t } = useTranslation();
  const checking = useAccess((state) => state.checking);
  return (
    <Button onClick={() => checking || void checkAccess()}>
      <RefreshCw className={checking ? 'animate-spin' : undefined} /> {t('access.recheck')}
    </Button>
  );
}

function Restricted({ ip }: { ip?: string }): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(t('access.restricted'));
  return (
    <main className="grid min-h-screen">
      <Notice icon={ShieldBan} title={t('access.restricted')}>
        <p>{t('access.notAuthorized', { ip })}</p>
        <p className="mb-2">{t('access.contact')}</p>
        <RecheckButton />
      </Notice>
    </main>
  );
}

export function Gate({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const access = useAccess((state) => state.access);
  // The presenter's own stage neither waits for the check nor is stopped by it.
  if (ON_STAGE) return children;
  if (!access) return <Loading text={t('access.verifying')} />;
  return access.allowed ? children : <Restricted ip={access.ip} />;
}

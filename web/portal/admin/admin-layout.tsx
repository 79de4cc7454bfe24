import { ShieldUser } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router';
import { Button } from '../../kit/ui/button';
import { useIsAdmin } from '../account/session';
import { toggleDialog } from '../dialogs';
import { useDocumentTitle } from '../frame/page-heading';
import { Notice } from '../frame/status-pages';

function AskToSignIn(): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(t('admin.login'));
  return (
    <Notice icon={ShieldUser} title={t('account.adminRequired')}>
      <p>{t('admin.loginCaption')}</p>
      <Button tone="primary" className="mt-2" onClick={() => toggleDialog('admin')}>
        {t('account.signIn')}
      </Button>
    </Notice>
  );
}

/** Only a courtesy: the server checks the role on every call. */
export default function AdminLayout(): ReactNode {
  return useIsAdmin() ? <Outlet /> : <AskToSignIn />;
}

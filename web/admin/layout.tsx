import { LogOut, ShieldUser } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, Outlet, useLocation } from 'react-router';
import { ADMIN_PAGES, adminPath } from '../../src/catalog/admin-pages';
import { pathOf } from '../../src/core/links';
import { signOut, useIsAdmin } from '../kit/state/session';
import { Button } from '../kit/ui/button';
import { toggleDialog } from '../portal/dialogs';
import '../portal/features.css';
import { PageHeading, useDocumentTitle } from '../portal/frame/page-heading';
import { Notice } from '../portal/frame/status-pages';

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

function AdminFrame(): ReactNode {
  const { t } = useTranslation();
  const here = pathOf(useLocation().pathname).toLowerCase();
  const { title = '', intro = '' } = ADMIN_PAGES.find(({ id }) => adminPath(id) === here) ?? {};
  useDocumentTitle(title);
  return (
    <div dir="ltr" lang="en">
      <PageHeading title={title} intro={intro}>
        <Button onClick={() => void signOut()}>
          <LogOut /> {t('account.signOut')}
        </Button>
      </PageHeading>
      <div className="workbench">
        <nav aria-label="Admin pages" className="-mt-2 flex overflow-x-auto border-b">
          {ADMIN_PAGES.map((page) => (
            <NavLink
              key={page.id}
              to={adminPath(page.id)}
              className="border-b-2 border-transparent px-3 py-2 font-medium whitespace-nowrap text-soft -outline-offset-2! hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
            >
              {page.tab ?? page.title}
            </NavLink>
          ))}
        </nav>
        <Outlet />
      </div>
    </div>
  );
}

/** Only a courtesy: the server checks the role on every call. */
export default function AdminLayout(): ReactNode {
  return useIsAdmin() ? <AdminFrame /> : <AskToSignIn />;
}

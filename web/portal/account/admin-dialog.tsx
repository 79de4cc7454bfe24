import { useQuery } from '@tanstack/react-query';
import { ShieldUser } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { toast } from 'sonner';
import { ADMIN_HOME } from '../../../src/catalog/routes';
import { isAdmin, type User } from '../../../src/core/account';
import { Modal, ModalClose, ModalDescription, ModalTitle } from '../../kit/ui/modal';
import { callApi } from '../../kit/api';
import { closeDialog } from '../dialogs';
import { signOut } from '../../kit/state/session';
import { SignInForm } from './sign-in-form';

export default function AdminDialog(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const status = useQuery({
    queryKey: ['auth-status'],
    queryFn: () => callApi<{ hasAdmin: boolean }>('/auth/status'),
    gcTime: 0,
  });

  async function enter(user: User): Promise<void> {
    if (isAdmin(user)) {
      closeDialog();
      return navigate(ADMIN_HOME);
    }
    await signOut();
    toast.error(t('account.denied'), { description: t('account.adminRequired') });
  }

  return (
    <Modal place="centre" onClose={closeDialog} className="w-[min(25rem,94vw)] p-6">
      <span className="grid size-10 place-items-center rounded-xl bg-accent/12 text-accent">
        <ShieldUser className="size-5" />
      </span>
      <ModalTitle className="mt-3 text-lg font-semibold tracking-tight">
        {t('admin.login')}
      </ModalTitle>
      <ModalDescription className="mt-0.5 mb-5 text-[13px] text-soft">
        {t('admin.loginCaption')}
      </ModalDescription>
      {status.data?.hasAdmin === false && (
        <p
          role="status"
          className="mb-4 rounded-lg border border-caution/30 bg-caution/8 p-3 text-[13px]"
        >
          {t('admin.noAdmin')}
          <code dir="ltr" className="mt-1.5 block text-xs select-all">
            demoportal admin users add EMAIL --admin
          </code>
        </p>
      )}
      <SignInForm onSignedIn={enter} />
      <ModalClose label={t('close')} />
    </Modal>
  );
}
